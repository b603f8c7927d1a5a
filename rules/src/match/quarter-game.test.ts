import { SampleSeason, scores, TIEBREAKER } from '../testing/sample-season';

const EXACT = [7, 3, 0, 10, 14, 3, 7, 3];
const bowl = () =>
  new SampleSeason('cfl')
    .match(1, 1, 2, 'bowl')
    .card(1, 1, 'LLLLLL', { quarters: [7, 4, 2, 13, 13, 1, 7, 99] })
    .card(1, 2, 'LLLLLL', { quarters: EXACT });

test('a quarter guess earns 7 if exact, 3 if off by 1, 2 if off by 2', () => {
  const { last } = bowl();
  expect(last.sides.home.quarters.map(({ points }) => points)).toEqual([7, 3, 2, 0, 3, 2, 7, 0]);
  expect(scores(last)).toEqual([24, 56]);
});

test('a quarter that was never played earns nothing', () => {
  const lineScore = { away: [7, 3, 0], home: [14, 3, 7] };
  expect(
    scores(bowl().game(1, TIEBREAKER, { lineScore, awayScore: 10, homeScore: 24 }).last),
  ).toEqual([24, 42]);
});

test.each([
  [{ status: 'live' }, 'quarter-game'],
  [{ lineScore: null }, 'quarter-scores'],
  [{ homeScore: 28 }, 'quarter-scores'],
  [{ status: 'cancelled' }, 'new-quarter-game'],
])('with %j the match stays live, waiting for %s', (fields, waitingFor) => {
  const { last } = bowl().game(1, TIEBREAKER, fields);
  expect(last).toMatchObject({ status: 'live', waitingFor });
  expect(scores(last)).toEqual([0, 0]);
});

describe('a cancelled quarter game', () => {
  const replaced = (game) => {
    const season = bowl()
      .game(1, TIEBREAKER, { status: 'cancelled' })
      .card(1, 2, 'LLLLLW', { quarters: EXACT });
    season.facts.quarterReplacements.set(1, {
      game,
      deadline: 201,
      guesses: new Map([[1, EXACT]]),
    });
    return season;
  };

  test('keeps new guesses sealed until their deadline; a player who sends none keeps the old', () => {
    const season = replaced(112);
    expect(season.last).toMatchObject({ status: 'live', waitingFor: 'guesses' });
    expect(season.last.sides.home.quarters[1]).toEqual({ guess: 4, actual: null, points: 0 });
    season.now = 201;
    expect(scores(season.last)).toEqual([56, 59]);
  });

  test('gives no quarter points where no game is left to name', () => {
    expect(replaced(null).last).toMatchObject({ status: 'final', winner: 2 });
    expect(scores(replaced(null).last)).toEqual([0, 3]);
  });
});
