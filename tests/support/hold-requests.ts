import type { Page } from '@playwright/test';

/** Keeps the matching requests waiting, and gives the function that lets them go. */
export async function holdRequests(page: Page, url: string) {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => held.then(() => route.continue()));
  return release;
}
