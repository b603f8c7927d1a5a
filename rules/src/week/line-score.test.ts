import { quarterScores } from './line-score';

test.each([
  ['four quarters', [7, 0, 3, 0], [0, 7, 7, 0], 10, 14, [7, 0, 3, 0, 0, 7, 7, 0]],
  [
    'overtime is left out',
    [7, 0, 0, 0, 3, 2],
    [0, 7, 0, 0, 3, 0],
    12,
    10,
    [7, 0, 0, 0, 0, 7, 0, 0],
  ],
  ['overtime that is not listed', [7, 0, 0, 0], [0, 7, 0, 0], 13, 7, [7, 0, 0, 0, 0, 7, 0, 0]],
  ['a game called after three', [7, 0, 3], [0, 0, 0], 10, 0, [7, 0, 3, null, 0, 0, 0, null]],
  ['a quarter missing from a whole game', [7, 0, 0], [0, 7, 0], 14, 7, null],
  ['quarters that fall short', [7, 0, 3, 0], [0, 7, 7, 0], 10, 21, null],
  ['level quarters that exceed the final', [7, 7, 0, 0], [0, 7, 7, 0], 10, 14, null],
  ['lines of unequal length', [7, 0, 3, 0], [0, 7, 7], 10, 14, null],
  ['empty lines', [], [], 0, 0, null],
])('%s', (_, away, home, awayScore, homeScore, expected) => {
  expect(quarterScores({ lineScore: { away, home }, awayScore, homeScore })).toEqual(expected);
});

test('a form left at its zeros is not a game that went to overtime', () => {
  const lineScore = { away: [0, 0, 0, 0], home: [0, 0, 0, 0] };
  expect(quarterScores({ lineScore, awayScore: 20, homeScore: 27 })).toBeNull();
});
