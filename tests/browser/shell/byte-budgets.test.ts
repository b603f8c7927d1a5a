import type { Page } from '@playwright/test';
import { launch } from '../../support/built-server';
import type { BuiltServer } from '../../support/built-server';
import { Actor, DEMO_PLAYER, expect, openAs, PHONE, test } from '../../support/fixtures';
import { QUIET_MS } from '../../support/jitter';
import { startRelay } from '../../support/relay';
import type { Exchange } from '../../support/relay';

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

async function expectHomeWithinBudgets(page: Page, demo: BuiltServer, path: string, shows: string) {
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
}

// A locked week shows the leaderboard too.
for (const [path, shows] of [
  ['/cfl/1', 'Picks open'],
  ['/kfl/2', 'Picks open'],
  ['/cfl/3', 'Locked'],
]) {
  test(`the league home ${path} is within its budgets`, ({ page, demo }) =>
    expectHomeWithinBudgets(page, demo, path, shows));
}

// A live match is the heaviest Home. It needs a demo of its own, and starting one is slow.
test('a visitor fast-forwards the demo through a week, within the budgets', async ({
  page,
  context,
}) => {
  const demo = await launch('demo --no-pools', {}, Date.parse('2023-10-24T16:00:00Z'));
  try {
    await openAs(page, demo, DEMO_PLAYER, '/kfl/2');
    const bar = page.getByRole('complementary', { name: 'Demo' });
    const press = (name: string) => bar.getByRole('button', { name }).click();
    const games = page.getByRole('region', { name: 'GAMES OF THE WEEK' });
    await expect(bar).toContainText('The players and games are made up');
    await expect(page.getByText('Sealed until the deadline')).toBeVisible();

    await press('Fast-forward');
    await expect(games.getByText(/Live · Q\d/).first()).toBeVisible();
    await press('Pause');
    await expect(page.getByText('Sealed until the deadline')).toBeHidden();

    const api = new Actor(demo.transport, 0, DEMO_PLAYER.email, DEMO_PLAYER.password).in({
      kind: 'kfl',
      league: 2,
    });
    // Steps take turns, so after this one nothing changes during the visits.
    await api.fastForward();
    const other = await context.newPage();
    await expectHomeWithinBudgets(other, demo, '/kfl/2', 'What you need');
    await other.close();

    while ((await api.fastForward()).phase === 'playing');
    await expect(games.getByText('Final', { exact: true })).toHaveCount(16);
    await press('Fast-forward');
    await expect(page.getByText('A new week is open')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(/week 6/i);
  } finally {
    await demo.stop('SIGTERM');
  }
});

test('the home of each kind of pool is within a league’s budgets', async ({ browser }) => {
  test.slow();
  const demo = await launch('demo', {}, Date.parse('2023-10-24T16:00:00Z'));
  try {
    const player = new Actor(demo.transport, 0, DEMO_PLAYER.email, DEMO_PLAYER.password);
    const leagues = await player.api.listLeagues({ query: { pools: true } });
    const formats = await demo.visitor.api.listPoolFormats();
    await Promise.all(
      formats.map(async ({ id: format }) => {
        const { id, title } = leagues.find((league) => league.format === format);
        const page = await (await browser.newContext({ viewport: PHONE })).newPage();
        await expectHomeWithinBudgets(page, demo, `/${format}/${id}`, title);
      }),
    );
  } finally {
    await demo.stop('SIGTERM');
  }
});
