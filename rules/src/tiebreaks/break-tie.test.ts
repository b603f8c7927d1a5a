import { SampleSeason, scores } from '../testing/sample-season';

const EXACT = [7, 3, 0, 10, 14, 3, 7, 3];
/** Guesses that miss by these amounts, and by far in the quarters left out. */
const missing = (...misses) => EXACT.map((points, index) => points + (misses[index] ?? 50));

describe('a level bowl', () => {
  const bowl = (home, road) =>
    new SampleSeason('cfl')
      .match(1, 1, 2, 'bowl')
      .card(1, 1, 'WLLLLL', { tiebreaker: home })
      .card(1, 2, 'WLLLLL', { tiebreaker: road });

  test('goes to the closer guess', () => {
    expect(scores(bowl(47, 48).last)).toEqual([23, 16]);
  });

  test('goes to a coin toss on identical guesses', () => {
    const season = bowl(40, 40);
    season.facts.draw = (key) => (key === 'coin-toss:1:1:2' ? 0.1 : NaN);
    expect(season.last).toMatchObject({ winner: 1, decidedBy: 'coin-toss' });
    expect(scores(season.last)).toEqual([16, 16]);
  });

  test('is a tie on different guesses that are equally close', () => {
    expect(bowl(45, 49).last).toMatchObject({ status: 'final', winner: null, decidedBy: 'tie' });
  });
});

describe('a level CFL playoff match', () => {
  const playoff = (home, road, homePicks = 'LLLLLW', roadPicks = 'LLLLLW') =>
    new SampleSeason('cfl')
      .beats(1, 2, 1)
      .beats(2, 2, 1)
      .beats(3, 2, 1) // Three wins more make up for the home bonus.
      .match(4, 1, 2, 'playoff')
      .card(4, 1, homePicks, { quarters: home, tiebreaker: 0 })
      .card(4, 2, roadPicks, { quarters: road, tiebreaker: 47 });
  const _ = undefined;

  test.each([
    ['team-points', playoff(missing(), missing(1), 'LLLLWL'), 9, 1],
    ['exact-quarters', playoff(missing(1, 2, 2), missing(0)), 13, 2],
    ['close-quarters', playoff(missing(2, 2, 2), missing(1, 1)), 12, 1],
    ['quarter-by-quarter', playoff(missing(_, _, _, _, 1), missing(_, 1)), 9, 1],
    ['quarter-by-quarter', playoff(missing(0, _, _, 1), missing(0, _, _, _, _, _, 1)), 16, 2],
  ])('goes by %s, and adds no points', (decidedBy, { last }, score, winner) => {
    expect(scores(last)).toEqual([score, score]);
    expect(last).toMatchObject({ decidedBy, winner });
  });

  describe('on coin flips', () => {
    function flips(coins, calls, deadline = 501) {
      const season = playoff(missing(0), missing(0));
      season.facts.draw = (key) =>
        coins[Number(/^flip-(\d):4:1:2$/.exec(key)[1]) - 1] === 'H' ? 0.2 : 0.7;
      if (calls) season.facts.coinCalls.set(4, { deadline, calls: new Map(calls) });
      return season.last;
    }
    const home = [1, ['tails', 'tails', 'tails']];
    const road = [2, ['heads', 'tails']];

    test('shows no coin until both have called', () => {
      for (const result of [flips('HHHHH'), flips('HHHHH', [home]), flips('HHHHH', [road])]) {
        expect(result).toMatchObject({ status: 'overtime', waitingFor: 'coin-calls' });
        expect(result.tiebreaks).toHaveLength(7);
      }
    });

    test('home calls flips 1, 2 and 5, and road 3 and 4', () => {
      const result = flips('THHHT', [home, road]);
      expect(result).toMatchObject({ winner: 1, decidedBy: 'coin-flips' });
      expect(result.tiebreaks.slice(7).map(Object.values)).toEqual([
        ['Flip 1: tails', 'Called tails', '', 'home'],
        ['Flip 2: heads', 'Called tails', '', 'road'],
        ['Flip 3: heads', '', 'Called heads', 'road'],
        ['Flip 4: heads', '', 'Called tails', 'home'],
        ['Flip 5: tails', 'Called tails', '', 'home'],
      ]);
    });

    test('stops at three wins, and a call not made in time is heads', () => {
      const result = flips('HHHTT', [home], 500);
      expect(result.winner).toBe(2);
      expect(result.tiebreaks.slice(9)).toEqual([
        { label: 'Flip 3: heads', home: '', road: 'Called heads', winner: 'road' },
      ]);
    });
  });
});
