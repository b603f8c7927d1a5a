import { setImmediate as nextTurn } from 'node:timers/promises';
import { turnstile } from './in-slices';

test('a crowd passes a turnstile in order, with other work done in between', async () => {
  const pass = turnstile();
  const passed = [];
  const crowd = Array.from({ length: 100 }, (_, index) => pass().then(() => passed.push(index)));
  await nextTurn();
  expect(passed.length).toBeGreaterThan(0);
  expect(passed.length).toBeLessThanOrEqual(20);
  await Promise.all(crowd);
  expect(passed).toEqual([...Array(100).keys()]);
});
