import { batched, coalesced } from './batched';

test('calls that arrive together share a run, and a refusal fails only its own', async () => {
  const runs: number[][] = [];
  const halve = batched(async (_: object, numbers: readonly number[]) => {
    runs.push([...numbers]);
    return numbers.map((number) => (number % 2 ? new Error('odd') : number / 2));
  });
  const owner = {};
  const outcomes = await Promise.allSettled([2, 3, 8].map((number) => halve(owner, number)));
  expect(outcomes).toMatchObject([{ value: 1 }, { reason: { message: 'odd' } }, { value: 4 }]);
  await halve(owner, 2);
  expect(runs).toEqual([[2, 3, 8], [2]]);
});

test('a call never joins a run that has begun', async () => {
  let stored = 'old';
  let late: Promise<string> | undefined;
  const owner = {};
  const read = coalesced(async (_: object, key: string): Promise<string> => {
    const seen = stored;
    stored = 'new';
    late ??= read(owner, key);
    return seen;
  });
  expect(await Promise.all([read(owner, 'key'), read(owner, 'key')])).toEqual(['old', 'old']);
  expect(await late).toBe('new');
});
