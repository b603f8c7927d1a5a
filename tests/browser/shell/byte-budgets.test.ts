import type { Page } from '@playwright/test';
import { DEMO_PLAYER, expect, PHONE, test } from '../../support/fixtures';
import { startRelay } from '../../support/relay';
import type { Exchange } from '../../support/relay';

const QUIET_MS = 700;

const total = (exchanges: Exchange[]) => exchanges.reduce((sum, { bytes }) => sum + bytes, 0);
const code = (exchanges: Exchange[]) => exchanges.filter(({ path }) => /\.(js|css)$/.test(path));
const isSettled = ({ path, bytes, done }: Exchange) =>
  done || (path.includes('/live/') && bytes > 0);

function expectWithin(name: string, budget: number, exchanges: Exchange[]) {
  console.log(`${name}: ${total(exchanges)} of ${budget} bytes, in ${exchanges.length} requests`);
  const bill = exchanges.map(({ bytes, path }) => `${bytes} ${path}`).join('\n');
  expect.soft(total(exchanges), `${name}\n${bill}`).toBeLessThanOrEqual(budget);
}

/** A phone fetches these to offer installing. A headless browser does not. */
function fetchInstallFiles(page: Page) {
  return page.evaluate(async () => {
    const linked = (rel: string) =>
      document.querySelector<HTMLLinkElement>(`[rel=${rel}]`)?.href ?? '';
    const { icons } = await (await fetch(linked('manifest'))).json();
    for (const url of [icons[0].src, linked('apple-touch-icon')]) await (await fetch(url)).blob();
  });
}

/** Takes all that crossed the wire, once the page has stopped asking. */
async function visit(page: Page, url: string, shows: string, exchanges: Exchange[]) {
  await page.goto(url);
  await expect(page.getByText(shows).first()).toBeVisible();
  await fetchInstallFiles(page);
  await expect(async () => {
    const before = total(exchanges);
    await page.waitForTimeout(QUIET_MS);
    expect([total(exchanges), exchanges.every(isSettled)]).toEqual([before, true]);
  }).toPass();
  return exchanges.splice(0).map((exchange) => ({ ...exchange }));
}

test.use({ viewport: PHONE });

test('the first public page is within its budget, and fetches no remote', async ({
  page,
  demo,
}) => {
  const relay = await startRelay(demo.url, { encoding: process.env.ACCEPT_ENCODING });
  const cold = code(await visit(page, relay.url, 'Five minutes to pick', relay.exchanges));
  relay.stop();
  expect(cold.filter(({ path }) => !path.startsWith('/static/shell/'))).toEqual([]);
  expect(total(cold)).toBeGreaterThan(50_000);
  expectWithin('Public page, scripts and styles', 150_000, cold);
});

// A locked week shows the leaderboard too.
for (const [path, shows] of [
  ['/cfl/1', 'Picks open'],
  ['/kfl/2', 'Picks open'],
  ['/cfl/3', 'Locked'],
  ['/kfl/4', 'Locked'],
]) {
  test(`the league home ${path} is within its budgets`, async ({ page, demo }) => {
    const { token, refresh_token } = await demo.visitor.api.logIn({ body: DEMO_PLAYER });
    await page.addInitScript((tokens) => void Object.assign(localStorage, tokens), {
      tokenAccess: token,
      refresh_token,
    });
    const relay = await startRelay(demo.url, { encoding: process.env.ACCEPT_ENCODING });
    const cold = await visit(page, relay.url + path, shows, relay.exchanges);
    await page.goto('about:blank');
    const repeat = await visit(page, relay.url + path, shows, relay.exchanges);
    relay.stop();
    expect(total(code(cold))).toBeGreaterThan(50_000);
    expectWithin(`${path}, scripts and styles`, 190_000, code(cold));
    expectWithin(`${path}, everything`, 220_000, cold);
    expectWithin(`${path}, again`, 10_000, repeat);
  });
}
