import fc from 'fast-check';
import { pairs } from '../testing/sample-season';
import { pairBowls } from './bowls';

/** Best rated first: a letter is a conference, and a dash an independent. */
const field = (letters) =>
  [...letters].map((letter, index) => ({
    player: index + 1,
    conference: letter === '-' ? null : letter.charCodeAt(0),
  }));

test.each([
  ['neighbours in the ranking meet', 'ABCD', 16, '1-2 3-4'],
  ['never from one conference', 'AABB', 16, '1-3 2-4'],
  ['independents may meet', '--AB-', 16, '1-2 3-4'],
  ['the closest pair gives way so that a second bowl is filled', 'ABCC', 16, '1-3 2-4'],
  ['the limit goes to the best rated', 'ABCDAB', 2, '1-2 3-4'],
  ['bowls that cannot be filled are dropped', 'AAAAB', 16, '1-5'],
  ['one conference has no bowl', 'AAAA', 16, ''],
])('%s', (_, letters, maxBowls, expected) => {
  expect(pairs(pairBowls(field(letters), maxBowls))).toBe(expected);
});

test('no bowl is dropped while two who could meet are left out', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...'AAABBC-'), { maxLength: 30, size: 'max' }),
      (letters) => {
        const bowls = pairBowls(field(letters), 99);
        const largest = Math.max(
          ...[...'ABC'].map((name) => letters.filter((letter) => letter === name).length),
        );
        expect(bowls).toHaveLength(
          Math.min(Math.floor(letters.length / 2), letters.length - largest),
        );
        expect(new Set(bowls.flatMap(Object.values)).size).toBe(2 * bowls.length);
        const clashes = bowls.filter(
          ({ home, road }) => letters[home - 1] !== '-' && letters[home - 1] === letters[road - 1],
        );
        expect(clashes).toEqual([]);
      },
    ),
    { seed: 2023 },
  );
});
