import type { Page } from '@playwright/test';
import { ADMIN, expect, PASSWORD, PHONE, test } from '../support/fixtures';
import { AdminScreen } from './admin/testing/admin-screen';

/** Games are [away, home]. The away team wins the first 24-17 and loses every other 17-24. */
const WEEKS = [
  {
    label: 'CFL',
    deadline: '2023-09-07T22:00:00Z',
    sheet: [...Array(3).fill('Mandatory'), ...Array(5).fill('Wildcard'), 'Tiebreaker'],
    games: [
      ['Texas', 'Alabama'],
      ['Nebraska', 'Colorado'],
      ['Utah', 'Baylor'],
      ['Iowa', 'Purdue'],
      ['Oregon', 'Stanford'],
      ['Auburn', 'Clemson'],
      ['Tulane', 'Duke'],
      ['Rice', 'Houston'],
      ['Army', 'Navy'],
    ],
    // The last tap is the defensive pick. Ann: 13+10+7+4+3, and 3 at home. Bob: 16+7+4+3.
    ann: ['Alabama', 'Colorado', 'Baylor', 'Purdue', 'Stanford', 'Clemson', 'Duke', 'Houston'],
    bob: ['Texas', 'Nebraska', 'Utah', 'Purdue', 'Stanford', 'Clemson', 'Houston', 'Duke'],
    result: [/Ann S Home · Winner 40/, /Bob S Road 30/, /Duke +Defended/, /Alabama +Lost/],
  },
  {
    label: 'KFL',
    deadline: '2023-09-07T23:00:00Z',
    sheet: [...Array(4).fill('Mandatory'), ...Array(5).fill('Open'), 'Tiebreaker'],
    games: [
      ['Detroit Lions', 'Kansas City Chiefs'],
      ['Carolina Panthers', 'Atlanta Falcons'],
      ['Houston Texans', 'Baltimore Ravens'],
      ['Cincinnati Bengals', 'Cleveland Browns'],
      ['Jacksonville Jaguars', 'Indianapolis Colts'],
      ['Tampa Bay Buccaneers', 'Minnesota Vikings'],
      ['Tennessee Titans', 'New Orleans Saints'],
      ['Green Bay Packers', 'Chicago Bears'],
      ['Las Vegas Raiders', 'Denver Broncos'],
      ['Buffalo Bills', 'New York Jets'],
    ],
    // Ann: all 69 but the first 17, and 3 at home. Bob: all 69, and 3 for a perfect road card.
    ann: [
      'Chiefs',
      'Falcons',
      'Ravens',
      'Browns',
      'Colts',
      'Vikings',
      'Saints',
      'Bears',
      'Broncos',
    ],
    bob: ['Lions', 'Falcons', 'Ravens', 'Browns', 'Colts', 'Vikings', 'Saints', 'Bears', 'Broncos'],
    result: [/Ann S Home 55/, /Bob S Road · Winner 72/, /Perfect road card \+3/, /Chiefs +Lost/],
  },
];

/** Everything that a page has been sent. */
function recordDownloads(page: Page) {
  const downloads: Promise<{ path: string; text: string }>[] = [];
  page.on('requestfinished', (request) => {
    const path = new URL(request.url()).pathname;
    const body = request.response().then((response) => response?.text() ?? '');
    downloads.push(body.catch(() => '').then((text) => ({ path, text })));
  });
  return async (path: RegExp, holding = '') =>
    (await Promise.all(downloads))
      .filter((download) => path.test(download.path) && download.text.includes(holding))
      .map((download) => download.path);
}

async function signUp(page: Page, url: string, name: string) {
  await page.goto(`${url}/signup`);
  const form = {
    'First name': name,
    'Last name': 'Sample',
    Username: name,
    Email: `${name}@example.com`,
    Birthdate: '1990-01-01',
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  };
  for (const [label, value] of Object.entries(form))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole('button', { name: 'Sign Up' }).click();
  await expect(page.getByText(`Hi ${name} S`)).toBeVisible();
}

async function pick(page: Page, teams: string[], guess: string) {
  await page.getByRole('button', { name: 'Add picks' }).click();
  const form = page.getByRole('dialog', { name: 'Choose your teams' });
  for (const team of teams)
    await form.getByRole('button', { name: new RegExp(`${team} (Away|Home)`) }).click();
  await form.getByLabel('Tiebreaker', { exact: true }).fill(guess);
  await form.getByRole('button', { name: 'Save picks' }).click();
  await expect(page.getByText('Pick has been successfully saved')).toBeVisible();
}

async function openMatchup(page: Page, home: string) {
  await page.goto(`${home}/History`);
  await page.getByRole('button', { name: 'View Ann S VS Bob S, week 1' }).click();
  return page.getByRole('dialog');
}

for (const { label, deadline, sheet, games, result, ...cards } of WEEKS) {
  test(`a ${label} week, from an empty install to its result`, async ({
    page,
    browser,
    server,
  }) => {
    test.slow();
    const kind = label.toLowerCase();
    const home = `${server.url}/${kind}/1`;
    const admin = new AdminScreen(page);
    const managerGot = recordDownloads(page);
    const [ann, bob] = [await browser.newPage(), await browser.newPage({ viewport: PHONE })];
    const [annGot, bobGot] = [recordDownloads(ann), recordDownloads(bob)];

    await test.step('two players sign up', async () => {
      await Promise.all([signUp(ann, server.url, 'Ann'), signUp(bob, server.url, 'Bob')]);
    });

    await test.step('the manager follows the set-up guide', async () => {
      await page.goto(`${server.url}/Login`);
      await page.getByLabel('Email').fill(ADMIN.ADMIN_EMAIL);
      await page.getByLabel('Password', { exact: true }).fill(ADMIN.ADMIN_PASSWORD);
      await admin.press('Sign In');
      await admin.follow('AdminPanel');
      await admin.follow(label);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(label);
      const guide = admin.panel('Set up the league');

      await admin.press('New season', guide);
      const dates = { 'Start date': '2023-09-05', 'End date': '2024-01-08' };
      await admin.fill({ Title: 'Fall', Type: 'Regular', ...dates });
      await admin.save('Season Created!');
      await admin.press('Lay out weeks', guide);
      await admin.save(/weeks laid out/, 'Lay out');

      await admin.press('Import games', guide);
      const rows = games.map(([away, home]) => `2023-09-09,13:00,${away},${home}`);
      const buffer = Buffer.from(['Date,Time,Away,Home', ...rows].join('\n'));
      await admin.dialog
        .locator('input[type=file]')
        .setInputFiles({ name: 'week-1.csv', mimeType: 'text/csv', buffer });
      await admin.save(`${games.length} games created, 0 updated`, 'Import');
      await expect(guide).toContainText('Next: mark the sheet');

      for (const [index, game] of games.entries())
        await admin.choose(page.getByLabel(`Sheet type of ${game.join(' at ')}`), sheet[index]);
      await expect(admin.panel(`${label} Games`)).toContainText(/Mandatory, 5 \w+, 1 Tiebreaker/);

      for (const name of ['Ann Sample', 'Bob Sample']) {
        await admin.press('Enter a player', guide);
        await admin.fill({ User: [name] });
        await admin.save('payment made');
      }
      await admin.press('Pair by hand');
      await admin.fill({ 'Home player': ['Ann'], 'Road player': ['Bob'] });
      await admin.save('Player Match Created');
      await expect(guide).toBeHidden();
    });

    await test.step('each picks, and nobody sees the card of another', async () => {
      for (const player of [ann, bob]) {
        await player.reload();
        await player.getByRole('link', { name: `${label} 2023` }).click();
      }
      await Promise.all([pick(ann, cards.ann, '771'), pick(bob, cards.bob, '882')]);
      for (const player of [ann, bob]) {
        const matchup = await openMatchup(player, home);
        await expect(matchup).toContainText('Both cards stay sealed');
        await expect(matchup.getByText('Picks in')).toHaveCount(2);
      }
      await page.reload();
      await expect(admin.row('Weeks', 'Week 1')).toContainText('2 cards');

      const api = /^\/api\//;
      expect(await annGot(api, '"tiebreaker":771')).not.toEqual([]);
      for (const got of [annGot, managerGot]) expect(await got(api, ':882')).toEqual([]);
      for (const got of [bobGot, managerGot]) expect(await got(api, ':771')).toEqual([]);
    });

    await test.step('the week locks by the clock, and scores go in', async () => {
      await server.travelTo(deadline);
      await page.reload();
      await expect(admin.row('Weeks', 'Week 1')).toContainText('Locked');
      await server.travelTo('2023-09-10T00:00:00Z');
      for (const [index, [away, home]] of games.entries()) {
        const [awayScore, homeScore] = index === 0 ? ['24', '17'] : ['17', '24'];
        await admin.press(`Score ${away} at ${home}`);
        await admin.fill({ [`${away} (away)`]: awayScore, [`${home} (home)`]: homeScore });
        await admin.save('Game Successfully Updated');
      }
      await expect(admin.row(`${label} Matches`, 'Ann')).toContainText('Final');
    });

    await test.step('both see the result', async () => {
      for (const player of [ann, bob]) {
        const matchup = await openMatchup(player, home);
        for (const text of [...result, /771/, /882/]) await expect(matchup).toContainText(text);
      }
    });

    await test.step('each got only the bundles that they needed', async () => {
      const bundlesIn = async (got: typeof annGot) =>
        new Set((await got(/^\/static\/.*\.js$/)).map((path) => path.split('/')[2]));
      expect(await bundlesIn(bobGot)).toEqual(new Set(['shell', kind]));
      expect(await bundlesIn(managerGot)).toEqual(new Set(['shell', 'admin']));

      expect(await managerGot(/\.js$/, 'anticon')).not.toEqual([]);
      expect(await bobGot(/\.js$/, 'anticon')).toEqual([]);
      for (const got of [bobGot, managerGot]) {
        const tokenStores = [...new Set(await got(/\.js$/, 'tokenAccess'))];
        expect(tokenStores).toEqual([expect.stringContaining('/static/shell/')]);
      }
    });

    await Promise.all([ann.close(), bob.close()]);
  });
}
