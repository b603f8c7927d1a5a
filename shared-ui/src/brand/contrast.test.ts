import { inkOn } from './contrast';

test.each([
  ['#ffcb05', '#000'],
  ['#00274c', '#fff'],
  ['#ff0000', '#000'],
  ['#747474', '#fff'],
  ['#767676', '#000'],
])('the letters on %s are %s', (color, ink) => {
  expect(inkOn(color)).toBe(ink);
});
