import { join } from 'node:path';
import type { BrowserContext } from '@playwright/test';

/** The longest random delay, in a run that looks for tests which pass only when all is prompt. */
const JITTER_MS = Number(process.env.JITTER_MS ?? 0);

/** A page that has asked for nothing in this long has finished asking. */
export const QUIET_MS = 700 + 2 * JITTER_MS;

export const SERVER_JITTER = {
  flags: JITTER_MS ? ['--require', join(__dirname, 'slow-network.cjs')] : [],
  env: { JITTER_MS: String(JITTER_MS) },
};

/** React renders whatever is not urgent, a navigation included, on a message to itself. */
export async function delayRendering(context: BrowserContext) {
  if (!JITTER_MS) return;
  await context.addInitScript((longest) => {
    const [send, wait] = [MessagePort.prototype.postMessage, setTimeout];
    MessagePort.prototype.postMessage = function (message) {
      wait(() => send.call(this, message), Math.random() ** 4 * longest);
    };
  }, JITTER_MS);
}
