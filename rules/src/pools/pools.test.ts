import { lockTimes, missedBy, picksText } from '.';
import { rankedBy } from '../standings/ranked';

const games = [
  { id: 1, week: 1, kickoff: 20 },
  { id: 2, week: 1, kickoff: 10 },
  { id: 3, week: 2, kickoff: 30 },
  { id: 4, week: 2, kickoff: 40 },
];

test.each([
  ['each_game', [20, 10, 30, 40]],
  ['first_game', [10, 10, 30, 30]],
  ['first_round', [10, 10, 10, 10]],
] as const)('%s locks at %j', (rule, expected) => {
  expect([...lockTimes(games, rule).values()]).toEqual(expected);
});

test('a fixed lock outlasts a kickoff that was put off', () => {
  expect([...lockTimes(games, 'first_game', new Map([[4, 25]])).values()]).toEqual([
    10, 10, 25, 25,
  ]);
});

test('with no first round, a game locks by its own kickoff', () => {
  expect([...lockTimes(games.slice(2), 'first_round').values()]).toEqual([30, 40]);
});

test('level rows share a rank, and the next is skipped', () => {
  const rows = [5, 9, 9, 1].map((points, entry) => ({ entry, points }));
  const order = rankedBy(rows, (a, b) => b.points - a.points);
  expect(order.map(({ entry, rank }) => [entry, rank])).toEqual([
    [1, 1],
    [2, 1],
    [0, 3],
    [3, 4],
  ]);
});

test('a tiebreaker counts once there is a total, over or under, and no guess is farthest', () => {
  expect([missedBy(40, null), missedBy(null, null)]).toEqual([0, 0]);
  expect([missedBy(40, 43), missedBy(46, 43)]).toEqual([3, 3]);
  expect(missedBy(null, 43)).toBeGreaterThan(missedBy(999, 43));
});

test('the text of a receipt never changes', () => {
  expect(picksText({ pool: 1, entry: 2, round: 3, savedAt: 0, salt: 's', content: '{}' })).toBe(
    'drawsheet-picks-1 pool=1 entry=2 round=3 saved=1970-01-01T00:00:00.000Z picks={} salt=s',
  );
});
