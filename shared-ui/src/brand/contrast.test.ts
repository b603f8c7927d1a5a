import { legibleOn } from './contrast';

test.each([
  ['#ffcb05', '#000', '#ffcb05'],
  ['#00274c', '#fff', '#00274c'],
  ['#767676', '#fff', '#767676'],
  ['#777777', '#fff', '#737373'],
])('%s takes %s letters on %s', (hex, color, background) => {
  expect(legibleOn(hex)).toEqual({ color, background });
});
