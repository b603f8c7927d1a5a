import fc from 'fast-check';
import { sum } from '../collections';
import { placeAmounts, roundAmounts, splitPlaces, WINNER_TAKES_ALL } from '.';
import { rankedBy } from '../standings/ranked';

const purse = (changes) => ({ ...WINNER_TAKES_ALL, ...changes });

/** Entry n has the nth score. */
const table = (scores: number[]) =>
  rankedBy(
    scores.map((score, index) => ({ entry: index + 1, score })),
    (a, b) => b.score - a.score,
  );

test('level entries split the places that they cover, with odd cents to the oldest', () => {
  expect(splitPlaces([5000, 3000, 2001], table([1, 5, 9, 5, 5]).reverse())).toEqual([
    {
      rank: 2,
      cents: 5001,
      shares: [2, 4, 5].map((entry) => ({ entry, cents: 1667 })),
    },
    { rank: 1, cents: 5000, shares: [{ entry: 3, cents: 5000 }] },
  ]);
  expect(splitPlaces([1000], table([3, 3, 3]))[0].shares.map(({ cents }) => cents)).toEqual([
    334, 333, 333,
  ]);
});

test.each([
  [[50, 30, 20], 1001, 9, [501, 300, 200]],
  [[50, 30, 20], 1000, 2, [700, 300]],
  [[50, 30, 20], 0, 0, [0]],
  [[60, 20], 999, 5, [600, 199]],
])('%j per cent of %i among %i entries pays %j', (places, cents, entries, expected) => {
  expect(placeAmounts(purse({ places }), cents, entries)).toEqual(expected);
});

test('rounds get a share that is rounded down, or an amount while the pot lasts', () => {
  expect(roundAmounts(purse({ rounds_percent: 50 }), 1000, 3)).toEqual([166, 166, 166]);
  expect(roundAmounts(purse({ round_cents: 400 }), 1000, 4)).toEqual([400, 400, 200, 0]);
});

test('the prizes add up to the pot for any ties, and level entries differ by a cent at most', () => {
  const wholePercents = fc
    .uniqueArray(fc.integer({ min: 1, max: 99 }), { maxLength: 8 })
    .map((cuts) => [0, ...cuts.sort((a, b) => a - b), 100])
    .map((cuts) => cuts.slice(1).map((cut, index) => cut - cuts[index]));
  const purses = fc.record({
    places: wholePercents,
    rounds_percent: fc.nat(100),
    round_cents: fc.oneof(fc.constant(0), fc.nat(50_000)),
  });
  const scores = fc.array(fc.nat(4), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(purses, fc.nat(1_000_000), fc.nat(18), scores, (purse, pot, rounds, scores) => {
      const forRounds = sum(roundAmounts(purse, pot, rounds));
      const amounts = placeAmounts(purse, pot - forRounds, scores.length);
      const shares = splitPlaces(amounts, table(scores)).map((place) =>
        place.shares.map(({ cents }) => cents),
      );
      expect(forRounds + sum(shares.flat())).toBe(pot);
      expect(Math.min(...shares.flat())).toBeGreaterThanOrEqual(0);
      for (const level of shares)
        expect(Math.max(...level) - Math.min(...level)).toBeLessThanOrEqual(1);
    }),
  );
});
