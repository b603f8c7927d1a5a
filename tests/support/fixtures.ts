import type { Actor } from '@drawsheet/server/testing/world';
import { test as base, expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { axeViolations, COLOUR_RULES } from './axe';
import { launch, withServer } from './built-server';
import type { BuiltServer, Env } from './built-server';
import { delayRendering } from './jitter';

export * from '@drawsheet/server/testing/world';
export { axeViolations, expect };

interface Fixtures {
  /** Settings for `server`: `test.use({ serverEnv: { … } })`. */
  serverEnv: Env;
  /** An empty install of this test's own. */
  server: BuiltServer;
}

interface SharedFixtures {
  /** The demo, shared by every test in the worker. Only look at it. */
  demo: BuiltServer;
}

export const test = base.extend<Fixtures, SharedFixtures>({
  async context({ context }, use) {
    await delayRendering(context);
    await use(context);
  },
  serverEnv: [{}, { option: true }],
  server: ({ serverEnv }, use) => withServer(serverEnv, use),
  demo: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const demo = await launch('demo --no-pools', {}, Date.parse('2023-10-24T16:00:00Z'));
      await use(demo);
      await demo.stop('SIGTERM');
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

export const DEMO_PLAYER = { email: 'sample1@example.com', password: 'drawsheet-demo' };
export const DEMO_MANAGER = { email: 'manager@example.com', password: 'drawsheet-demo' };

export const PHONE = { width: 390, height: 844 };

/** Opens `path` signed in, without going through the sign-in page. */
export async function openAs(
  page: Page,
  server: BuiltServer,
  { email, password }: Pick<Actor, 'email' | 'password'>,
  path: string,
) {
  const { token, refresh_token } = await server.visitor.api.logIn({ body: { email, password } });
  // A page runs on briefly in its own process after it is left, and might yet store a renewed token.
  await page
    .evaluate('void (Storage.prototype.setItem = Storage.prototype.removeItem = () => {})')
    .catch(() => 'It has left already');
  await page.goto(`${server.url}/api/health/`);
  await page.evaluate((tokens) => Object.assign(localStorage, tokens) && null, {
    tokenAccess: token,
    refresh_token,
  });
  await page.goto(server.url + path);
}

export async function expectNoSidewaysScroll(page: Page) {
  const before = page.viewportSize() ?? PHONE;
  await page.setViewportSize({ width: 360, height: 740 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBeLessThanOrEqual(360);
  await page.setViewportSize(before);
}

/** What every player's screen owes: no axe violation in either theme, and a fit at 360 px. */
export async function expectAccessible(page: Page) {
  await page.emulateMedia({ colorScheme: 'dark' });
  // The themes differ in their colours alone.
  expect(await axeViolations(page, COLOUR_RULES), `${page.url()}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await axeViolations(page), `${page.url()}, light`).toEqual([]);
  await expectNoSidewaysScroll(page);
}
