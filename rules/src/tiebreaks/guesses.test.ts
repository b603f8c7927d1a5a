import { SampleSeason, scores, TIEBREAKER } from '../testing/sample-season';

/** Level on 3-3 in week 2; the Tiebreaker game totals 47. */
function level(kind, homeGuess, roadGuess) {
  const [home, road] = kind === 'cfl' ? ['LLLLLLL', 'LLLLLWL'] : ['LLLLLLLLL', 'LLLLLLWLL'];
  const season = new SampleSeason(kind).match(1, 1, 2).match(2, 1, 2);
  season.card(1, 1, home, { tiebreaker: 26 }).card(1, 2, home, { tiebreaker: 21 });
  season.card(2, 1, home, { tiebreaker: homeGuess }).card(2, 2, road, { tiebreaker: roadGuess });
  season.week(3);
  season.now = 320;
  return season;
}

/** Names the home team of a game in week 3, which scores 27. */
function addRound(season, guesses, fields = {}) {
  const sent = new Map(Object.entries(guesses).map(([player, guess]) => [Number(player), guess]));
  season.facts.overtimeRounds.push({
    id: 1,
    game: 301,
    team: 2,
    deadline: 320,
    matches: [2],
    guesses: sent,
    ...fields,
  });
  return season;
}

describe('the Tiebreaker game', () => {
  test.each([
    ['cfl', 44, 51, [6, 3]],
    ['cfl', 40, 48, [3, 6]],
    ['cfl', 47, 46, [10, 3]],
    ['kfl', 46, 47, [3, 9]],
  ])('%s: guesses %i and %i', (kind, home, road, expected) => {
    const { last } = level(kind, home, road);
    expect(scores(last)).toEqual(expected);
    expect(last).toMatchObject({ status: 'final', decidedBy: 'overtime' });
  });

  test('says why', () => {
    expect(level('cfl', 44, 51).last.tiebreaks).toEqual([
      {
        label: 'Tiebreaker game: 47 points',
        home: 'Guessed 44',
        road: 'Guessed 51',
        winner: 'home',
      },
    ]);
  });

  test.each([
    ['unfinished', 44, { status: 'live' }, 'tiebreaker-game'],
    ['equally close', 43, {}, 'overtime-round'],
    ['void', 47, { status: 'cancelled' }, 'overtime-round'],
    ['off the sheet', 47, { type: null }, 'overtime-round'],
  ])('%s, it settles nothing', (_, guess, fields, waitingFor) => {
    const { last } = level('cfl', guess, 51).game(2, TIEBREAKER, fields);
    expect(last).toMatchObject({ status: 'overtime', winner: null, waitingFor });
  });
});

describe('later rounds', () => {
  test.each([
    ['the closer guess adds 3', 'cfl', { 1: 20, 2: 30 }, {}, [3, 6]],
    ['an exact guess at the away team adds 7', 'cfl', { 1: 20, 2: 30 }, { team: 1 }, [10, 3]],
    ['a missing CFL guess is 0, so 27 away', 'cfl', { 2: 53 }, {}, [3, 6]],
    ['and beats a guess 28 away', 'cfl', { 2: 55 }, {}, [6, 3]],
    ["a missing KFL guess is last week's 26", 'kfl', { 2: 29 }, {}, [6, 3]],
  ])('%s', (_, kind, guesses, fields, expected) => {
    expect(scores(addRound(level(kind, 40, 40), guesses, fields).last)).toEqual(expected);
  });

  test('a missing KFL guess is 0 without a card last week', () => {
    const season = addRound(level('kfl', 40, 40), { 2: 29 });
    season.facts.cards.get(1).delete(1);
    expect(season.last.tiebreaks[1]).toMatchObject({ home: 'Guessed 0', winner: 'road' });
  });

  test('guesses stay sealed until the deadline, even if the game is over', () => {
    const { last } = addRound(level('cfl', 40, 40), { 1: 26, 2: 31 }, { deadline: 321 });
    expect(last).toMatchObject({ status: 'overtime', waitingFor: 'guesses' });
    expect(JSON.stringify(last.tiebreaks)).not.toMatch(/26|31/);
  });

  test('waits for the game, then for another round, until one is closer', () => {
    const season = addRound(level('cfl', 40, 40), { 1: 26, 2: 28 }).game(3, 1, { status: 'live' });
    expect(season.last.waitingFor).toBe('overtime-game');
    expect(season.game(3, 1, { status: 'final' }).last.waitingFor).toBe('overtime-round');
    addRound(season, {}, { game: 302, team: 4 }).game(3, 2, { status: 'cancelled' });
    addRound(season, { 1: 1 }, { team: 99 });
    addRound(season, { 1: 1 }, { game: 999 });
    expect(season.last.waitingFor).toBe('overtime-round');
    addRound(season, { 1: 26, 2: 29 });
    expect(season.last.tiebreaks.at(-1).label).toBe('Overtime round 6: 27 points');
    expect(scores(season.last)).toEqual([6, 3]);
  });

  test.each([
    [0.49, 1],
    [0.5, 2],
  ])(
    'with no guess from either, a draw of %d goes to player %i and adds nothing',
    (value, winner) => {
      const season = addRound(level('kfl', 40, 40), {});
      season.facts.draw = (key) => (key === 'draw:2:1:2' ? value : NaN);
      expect(season.last).toMatchObject({ status: 'final', decidedBy: 'draw', winner });
      expect(scores(season.last)).toEqual([3, 3]);
    },
  );

  test('a draw that was ordered stands when the round that it cut short is played', () => {
    const season = addRound(level('cfl', 40, 40), { 1: 27, 2: 0 });
    season.facts.drawnMatches.set(2, 0);
    season.facts.draw = () => 0.9;
    expect(season.last).toMatchObject({ decidedBy: 'draw', winner: 2 });
  });
});
