import type { Page } from '@playwright/test';
import {
  DEMO_PLAYER,
  expect,
  expectAccessible,
  openAs,
  PHONE,
  stageWeek,
  test,
} from '../../support/fixtures';
import { button, dialog } from './pick-steps';

const PAGES = [
  ['Rankings', 'Division Losses'],
  ['Standings', '(you)'],
  ['My picks', 'Backed before'],
  ['Teams', 'used this half'],
  ['Rules', 'The KFL is a pool on pro football'],
  ['Rulings', 'Receipts'],
  ['Receipts', 'Your cards are unchanged'],
  ['History', 'Your match'],
];

/** The header and the banner, which is the first thing in the page. */
async function expectThinFrame(page: Page) {
  const header = await page.getByRole('banner').boundingBox();
  const banner = await page.locator('main > :first-child').boundingBox();
  expect(banner.y + banner.height - header.y, page.url()).toBeLessThanOrEqual(PHONE.height / 5);
}

test('every page of a league in mid-season is accessible and fits a phone', async ({
  page,
  demo,
}) => {
  const { id } = (await demo.visitor.api.listLeagues()).find(
    ({ kind, phase }) => kind === 'kfl' && phase === 'current',
  );
  await page.setViewportSize(PHONE);
  await openAs(page, demo, DEMO_PLAYER, `/kfl/${id}`);
  await expect(button(page, 'Add picks')).toBeVisible();
  await expectThinFrame(page);
  await expectAccessible(page);

  for (const [name, words] of PAGES) {
    const link = page
      .getByRole('navigation')
      .getByRole('link', { name: new RegExp(`^${name}`) })
      .last();
    if (await link.isHidden()) await button(page, 'More').click();
    await link.click();
    // The title first, since the page before may hold the same words.
    await expect(page).toHaveTitle(`${name} · Sample KFL 2023 · Drawsheet`);
    await expect(page.getByRole('main')).toContainText(words);
    await expect(page.getByText('Loading...')).toHaveCount(0);
    await expectThinFrame(page);
    await expectAccessible(page);
  }
});

test('after the lock the match-up adds up, and the side bar leads everywhere', async ({
  page,
  server,
}) => {
  const { league, ann, bob, games } = await stageWeek(server, 'cfl');
  await league.saveCard(ann);
  await league.saveCard(bob, 'away', {
    pick4: games[7].away_team.id,
    game4: games[7].id,
    defensive_pick: games[3].home_team.id,
    defensive_game: games[3].id,
  });
  await league.lock();
  await league.finish(1, (_, index) => (index === 1 ? [24, 17] : [17, 24]));
  await openAs(page, server, ann, `/cfl/${league.id}`);
  await expect(page.getByRole('region', { name: 'PICKS' })).toContainText('Defended');
  await expect(page.getByRole('region', { name: 'Your match' })).toContainText(
    /You 38 – 13 Bob S.*You won by 25/,
  );
  await expect(page.getByRole('region', { name: 'LEADERBOARD' })).toContainText('38 points');
  await expectAccessible(page);

  // Ann has 55, less 13 for game 2 and 7 for the defended game 4, and 3 for being at home.
  await page.getByRole('button', { name: /View match-up/ }).click();
  await expect(dialog(page).getByRole('row', { name: /^7 points/ })).toContainText(
    /Home 4 Defended.*Away 8 Lost/,
  );
  await expect(dialog(page).getByRole('row', { name: /^Total/ })).toContainText(
    /Picks 35 Home bonus \+3 Score 38.*Picks 13 Score 13/,
  );
  await expectAccessible(page);
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);

  await button(page, 'Collapse navigation').click();
  await expect(page.getByText('Current Match-up')).toBeHidden();
  await page.getByRole('link', { name: 'Rankings' }).click();
  await page.getByLabel('Order by').selectOption('Total Losses');
  await expect(page.getByRole('rowheader')).toHaveText([/^Bob/, /^Ann/]);
  await button(page, 'Log Out').click();
  await expect(page).toHaveURL(/\/Login$/);
});
