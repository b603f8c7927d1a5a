import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';

/** Gives a function that does something, waits for the page to fall quiet, and lists the calls that it made. */
export function watchRequests(page: Page) {
  const asked: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith('/api/')) asked.push(pathname);
  });
  let answered = 0;
  page.on('response', (response) => (answered += Number(response.url().includes('/api/'))));
  return async (act?: () => Promise<unknown>) => {
    const from = asked.length;
    await act?.();
    await expect(async () => {
      const before = asked.length;
      await page.waitForTimeout(700);
      expect([asked.length, answered]).toEqual([before, before]);
    }).toPass();
    return asked.slice(from).map((path) => path.replace(/\d+/, 'N'));
  };
}
