import type { Page } from '@playwright/test';
import { DEMO_PLAYER, expect, openAs, test } from '../../support/fixtures';
import { holdRequests } from '../../support/hold-requests';
import { submit } from './forms';

const openPack = (page: Page, name: string) => page.getByRole('link', { name }).click();
const leagueHome = (page: Page) => page.getByRole('heading', { name: 'GAMES OF THE WEEK' });

function scriptsAndStyles(page: Page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((url) => /\.(js|css)$/.test(url)),
  );
}

for (const kind of ['cfl', 'kfl']) {
  test(`${kind} arrives as its own bundle, on the shell's singletons`, async ({ page, demo }) => {
    const league = (await demo.visitor.api.listLeagues()).find((each) => each.kind === kind);
    await openAs(page, demo, DEMO_PLAYER, `/${kind}/${league?.id}`);
    await expect(leagueHome(page)).toBeVisible();

    const files = await scriptsAndStyles(page);
    expect(new Set(files.map((url) => url.split('/')[4]))).toEqual(new Set(['shell', kind]));

    const texts = await Promise.all(files.map(async (url) => (await fetch(url)).text()));
    const holding = (mark: string) => files.filter((_, at) => texts[at].includes(mark));
    const inShell = [expect.stringContaining('/static/shell/')];
    expect(holding('tokenAccess')).toMatchObject(inShell);
    expect(holding('__reactFiber$')).toMatchObject(inShell);
    expect(holding('anticon')).toEqual([]);
  });
}

test("a deep link fetches its page while the shell's guard is still waiting", async ({
  page,
  demo,
}) => {
  const answerGuard = await holdRequests(page, '**/get_active_league_packs/**');
  const pageCode = page.waitForResponse(/\/static\/cfl\/\d+\.\w+\.js$/);
  await openAs(page, demo, DEMO_PLAYER, '/cfl/1/Standings');

  await pageCode;
  await expect(page.getByRole('heading', { name: 'Standings' })).toBeHidden();
  answerGuard();
  await expect(page.getByRole('heading', { name: 'Standings' })).toBeVisible();
});

for (const [part, pattern] of Object.entries({
  entry: 'remoteEntry.*.js',
  script: 'app.*.js',
  stylesheet: 'app.*.css',
})) {
  test(`a remote's lost ${part} costs only its area, until a retry`, async ({ page, demo }) => {
    await page.route(`**/static/kfl/${pattern}`, (route) => route.abort());
    await openAs(page, demo, DEMO_PLAYER, '/dashboard');
    await openPack(page, 'KFL 2023');
    await page.getByRole('link', { name: 'Go to your dashboard' }).click();
    await openPack(page, 'CFL 2023');
    await expect(leagueHome(page)).toBeVisible();
    await page.goBack();
    await openPack(page, 'KFL 2023');
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');

    await page.unrouteAll();
    await submit(page, 'Try again');
    await expect(leagueHome(page)).toBeVisible();
    expect(
      await page.evaluate(() =>
        [...document.styleSheets].some(({ href }) => href?.includes('/static/kfl/app.')),
      ),
    ).toBe(true);
  });
}

for (const [fault, module, words] of [
  ['of another contract', '{ contractVersion: 0, App: () => null }', 'another version of the site'],
  ['that crashes', '{ contractVersion: 1, App() { throw new Error(); } }', 'Something went wrong'],
]) {
  test(`a remote ${fault} is explained, inside the page`, async ({ page, demo }) => {
    const body = `var kfl = { init() {}, get: async () => () => (${module}) };`;
    await page.route('**/static/kfl/remoteEntry.*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body }),
    );
    await page.goto(`${demo.url}/rules/kfl`);
    await expect(page.getByRole('alert')).toContainText(words);
    await page.getByRole('link', { name: 'CFL Rules' }).click();
    await expect(page.getByRole('main')).toContainText('General Rules');
  });
}

test('a remote built for another React is refused', async ({ page, demo }) => {
  await page.route('**/static/kfl/remoteEntry.*', async (route) => {
    const entry = await (await fetch(route.request().url())).text();
    const body = entry.replace(/"\^19\.\d+\.0"/g, '"^99.0.0"');
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await page.goto(`${demo.url}/rules/kfl`);
  await expect(page.getByRole('alert')).toContainText('another version of the site');
});
