import { expect } from '@playwright/test';
import type { Page, Request } from '@playwright/test';
import { QUIET_MS } from './jitter';

/** Gives a function that does something, waits for the page to fall quiet, and lists the calls that it made. */
export function watchRequests(page: Page) {
  const asked: string[] = [];
  // A script too, since it may go on to make calls.
  const unanswered = new Set<Request>();
  page.on('request', (request) => {
    asked.push(new URL(request.url()).pathname);
    unanswered.add(request);
  });
  page.on('response', (response) => unanswered.delete(response.request()));
  page.on('requestfailed', (request) => unanswered.delete(request));
  return async (act?: () => Promise<unknown>) => {
    const from = asked.length;
    await act?.();
    await expect(async () => {
      const [before, waiting] = [asked.length, unanswered.size];
      await page.waitForTimeout(QUIET_MS);
      expect([asked.length, waiting]).toEqual([before, 0]);
    }).toPass();
    const calls = asked.slice(from).filter((path) => path.startsWith('/api/'));
    return calls.map((path) => path.replace(/\d+/, 'N'));
  };
}
