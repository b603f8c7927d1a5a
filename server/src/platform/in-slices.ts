import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Steps } from '@drawsheet/rules';

const SLICE_MS = 4;

/** Does long work on the event loop, and lets other requests in every few milliseconds. */
export async function inSlices<Outcome>(steps: Steps<Outcome>): Promise<Outcome> {
  for (let end = performance.now() + SLICE_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < end) continue;
    await nextTurn();
    end = performance.now() + SLICE_MS;
  }
}

/** Enough to share their queries, and few enough that what they set off holds up no request. */
const STARTS_A_TURN = 10;

/** Starts work of a millisecond or two for each item, and does not wait for it. */
export async function inTurns<Item>(
  items: readonly Item[],
  start: (item: Item) => unknown,
): Promise<void> {
  for (let at = 0; at < items.length; at += STARTS_A_TURN) {
    for (const item of items.slice(at, at + STARTS_A_TURN)) start(item);
    await nextTurn();
  }
}

/** Gives a function to await before such work, so that a crowd which became ready at once takes turns. */
export function turnstile(): () => Promise<void> {
  let turn = Promise.resolve();
  let passed = 0;
  return () => {
    if (++passed % STARTS_A_TURN === 0) turn = turn.then(() => nextTurn());
    return turn;
  };
}
