import { withBonus } from '../match/score-side';
import { matchOutlook } from './match-outlook';
import { entrant, pickOf, sampleMatch, wonBy } from './testing/sample-match';
import { wayInWords } from './way-in-words';

const NAMES = { 2: 'Michigan', 4: 'Utah', 6: 'LSU', 1: 'Ohio State', 3: 'USC', 5: 'Auburn' };
const words = ({ listed }) => listed.map((way) => wayInWords(way, (team) => NAMES[team]));
const homeWins = (...games) => Object.fromEntries(games.map((game) => [game, wonBy(2 * game)]));

/** Home leads 3-0, and has 16, 13 and 10 riding on three games. The road player has banked 16 + 7. */
const threeToGo = (home = {}, road = {}, outcomes = {}) =>
  sampleMatch({
    home: entrant([2, 4, 6, 7, 9, 11, 13], home),
    road: entrant([8, 9, 11, 16, 13, 17, 19], road),
    outcomes: { ...homeWins(4, 5, 6, 7, 8, 9, 10), ...outcomes },
  });

test('says the shortest ways in plain words', () => {
  const { players, shares, clinched, games } = threeToGo().outlook();
  expect(words(players.home)).toEqual(['any 2 of Michigan, Utah and LSU']);
  expect(words(players.road)).toEqual(['any 2 of Ohio State, USC and Auburn']);
  expect([clinched, shares]).toEqual([null, { home: 0.5, road: 0.5, level: 0 }]);
  expect(games.map(({ swing, rootFor }) => [swing, rootFor.home, rootFor.road])).toEqual([
    [16, 2, 1],
    [13, 4, 3],
    [10, 6, 5],
  ]);

  const further = threeToGo({}, {}, { 7: wonBy(13), 9: wonBy(17) }).outlook().players;
  expect(words(further.home)).toEqual(['Michigan and either Utah or LSU']);
  expect(words(further.road)).toEqual(['Ohio State', 'USC and Auburn']);
});

test('words a choice of one among many', () => {
  const way = { all: [], choose: 1, among: [2, 4, 6].map(pickOf) };
  expect(words({ listed: [way] })).toEqual(['one of Michigan, Utah or LSU']);
});

test('a defended pick is out of play', () => {
  const { games, players } = threeToGo({}, { defensive: pickOf(2) }).outlook();
  expect(games.map(({ game }) => game)).toEqual([2, 3]);
  expect(words(players.home)).toEqual(['Utah and LSU']);
});

test('supposed results count as played, and stay on the list', () => {
  const { clinched, games, players } = threeToGo().outlook([2, 6, 8]);
  expect([clinched, games.length, players.home.score]).toEqual(['home', 3, 29]);
  expect(games[0].results.map(({ shares }) => shares.home)).toEqual([0.5, 1]);
});

test('with the same cards, the home player needs any one pick to fail', () => {
  const card = entrant([2, 4, 6, 8, 10, 12, 14]);
  const match = sampleMatch({ home: card, road: card, outcomes: homeWins(4, 5, 6, 7) });
  const { players, shares, perfectBonus } = match.outlook();
  expect([shares, perfectBonus]).toEqual([{ home: 7 / 8, road: 0, level: 1 / 8 }, 3]);
  expect(words(players.home)).toEqual(['one of Ohio State, USC or Auburn']);
  expect([players.road.goal, ...words(players.road)]).toEqual(['level', 'Michigan, Utah and LSU']);
});

test.each([
  [40, 45, { from: 0, to: 42 }, { from: 43, to: null }],
  [50, 44, { from: 48, to: null }, { from: 0, to: 46 }],
  [44, 44, null, null],
])('guesses of %i and %i share out the totals', (home, road, ...totals) => {
  const { tiebreaker } = threeToGo({ tiebreaker: home }, { tiebreaker: road }).outlook();
  expect(tiebreaker).toEqual({ totals: { home: totals[0], road: totals[1] }, holder: null });
});

test('a Tiebreaker game that was called off settles nothing', () => {
  expect(threeToGo({}, {}, { 20: { state: 'void' } }).outlook().tiebreaker).toBeNull();
});

test('overtime points are left out', () => {
  const match = threeToGo();
  const context = match.contextWith();
  const { home, road } = match.sidesIn(context);
  const sides = { home, road: withBonus(road, { kind: 'overtime', points: 7 }) };
  expect(matchOutlook(sides, context)).toEqual(match.outlook());
});

test.each([
  [[2], null, 'home', { home: 1, road: 0, level: 0 }],
  [null, [2], 'road', { home: 0, road: 1, level: 0 }],
  [null, null, null, { home: 0, road: 0, level: 1 }],
])('a card beats a forfeit from the lock', (home, road, clinched, shares) => {
  const outlook = sampleMatch({ home: entrant(home), road: entrant(road) }).outlook();
  expect(outlook).toMatchObject({ clinched, shares, games: [] });
});

describe('open quarter guesses', () => {
  // Home has 16 and 13 riding on two games, and the road player has banked 16.
  const bowl = (waitingFor, points = []) =>
    sampleMatch({
      stage: 'bowl',
      home: entrant([2, 4, 7, 9, 11, 13], { quarters: [0, 7, 7, 7, 7, 7, 7, 7] }),
      road: entrant([8, 9, 11, 13, 15, 17], { quarters: [1, 7, 7, 7, 7, 7, 7, 14] }),
      outcomes: homeWins(4, 5, 6, 7, 8, 9),
      quarterGame: { game: 20, points, waitingFor },
    });

  test('give a range, as wide as the two cards differ', () => {
    const { players, shares, clinched } = bowl('quarter-game').outlook();
    expect([clinched, shares]).toEqual([null, { home: 0.25, road: 0.5, level: 0.25 }]);
    expect(players.home).toMatchObject({
      quarterReach: 4 + 7,
      shareRange: [0.25, 0.75],
      goal: 'win',
    });
    expect(players.road).toMatchObject({ quarterReach: 4 + 7, shareRange: [0.25, 0.75] });
    expect(words(players.road)).toEqual(['Ohio State and USC']);
    expect(bowl('quarter-game').outlook([2, 4]).clinched).toBe('home');
  });

  test.each(['guesses', 'new-quarter-game'])('could be anything while waiting for %s', (wait) => {
    const { home } = bowl(wait).outlook().players;
    expect(home).toMatchObject({ quarterReach: 56, shareRange: [0, 1], goal: 'lead' });
    expect(words(home)).toEqual(['Michigan and Utah']);
  });

  test('are banked once they are scored', () => {
    const { home } = bowl(null, [0, 0, 0, 0, 0, 0, 0, 7]).outlook().players;
    expect(home).toMatchObject({ score: 14, quarterReach: 0, shareRange: [0.75, 0.75] });
  });
});
