import { fillBySeeds } from '@drawsheet/rules';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, openAs, PHONE, stagePool, test } from '../../support/fixtures';
import { holdRequests } from '../../support/hold-requests';

const AFC = ['Ravens', 'Bills', 'Chiefs', 'Texans', 'Browns', 'Dolphins', 'Steelers'];
const NFC = ['49ers', 'Cowboys', 'Lions', 'Buccaneers', 'Eagles', 'Rams', 'Packers'];

const team = (page: Page, name: string) => page.getByRole('button', { name });
const saveBar = (page: Page) => page.getByRole('status').filter({ hasText: /saved/i });

test('a bracket is tapped in on a phone, and followed after the lock', async ({ page, server }) => {
  const pool = await stagePool(server, 'bracket', { field: [AFC, NFC], players: ['Bob'] });
  const ids = (pool.record.field as { id: number }[][]).map((list) => list.map(({ id }) => id));
  await pool.entrants[0].save({ rounds: fillBySeeds(ids), tiebreaker: 40 });
  for (const list of [AFC, NFC])
    for (const seed of [1, 2, 3]) await pool.addGame({ home: list[seed], away: list[7 - seed] });
  await page.setViewportSize(PHONE);
  await openAs(page, server, await pool.join('Ann'), `/bracket/${pool.id}`);

  for (const name of ['Bills', 'Chiefs', 'Texans']) await team(page, name).click();
  await expect(saveBar(page)).toContainText('3 of 13 picked');
  await page.reload();
  await expect(team(page, 'Texans')).toHaveAttribute('aria-pressed', 'true');
  for (const name of ['Cowboys', 'Lions', 'Buccaneers']) await team(page, name).click();
  await expect(page.getByRole('heading', { name: /Divisional/ })).toBeFocused();
  await expect(page.getByRole('group', { name: /Ravens against .*Texans/ })).toBeVisible();
  await team(page, 'Texans').click();
  await team(page, 'Chiefs').press('Enter');
  await page.getByRole('button', { name: 'Fill the rest' }).click();
  await expect(page.getByLabel('Tiebreaker')).toBeVisible();

  // With seed 7 through, the Chiefs and the Texans meet, and the Chiefs are picked to go further.
  await page.getByRole('radio', { name: /Wild card/ }).check();
  await team(page, 'Steelers').click();
  await expect(saveBar(page)).toContainText('That undid Houston Texans (Divisional)');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('radio', { name: /Final/ }).check();
  await team(page, 'Chiefs').click();
  await page.getByLabel('Tiebreaker').fill('47');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(saveBar(page)).toHaveText('Saved All 13 picked');

  await pool.finish(1, ({ home_team }) =>
    home_team.name.endsWith('Cowboys') ? [48, 32] : [17, 24],
  );
  await expect(page.getByText('of the 128 outcomes that are left')).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByRole('group', { name: /Cowboys against .*Packers/ })).toContainText(
    'Wrong',
  );
  await expect(page.getByRole('group', { name: /Cowboys against .*Lions/ })).toContainText('Out');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Try out results' }).click();
  for (const name of ['Texans', 'Chiefs']) await team(page, name).first().click();
  await expect(page.getByRole('status').filter({ hasText: 'Place' })).toHaveText(/1st.*9.*100%/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Standings' }).click();
  await expect(page.getByRole('table', { name: 'Overall standings' })).toBeVisible();
  await page.getByRole('link', { name: /Bob/ }).click();
  await expect(page.getByText('Tiebreaker: 40')).toBeVisible();
});

test('a manager chooses the field of a pool that was waiting for it', async ({ page, server }) => {
  const pool = await stagePool(server, 'bracket', { sport: 'college' });
  await pool.addGame({ home: 'Michigan', away: 'Alabama' });
  const letGamesLoad = await holdRequests(page, '**/games/?*');
  await openAs(page, server, server.admin, `/bracket/${pool.id}`);
  await page.getByRole('link', { name: 'Choose the teams' }).click();
  await page.getByLabel('Size').selectOption('4 teams');
  await expect(page.getByLabel('Seed 1')).toBeDisabled();
  letGamesLoad();
  await page.getByLabel('Seed 1').selectOption('Michigan');
  await expect(page.getByLabel('Seed 4')).toHaveValue('Alabama');
  await page.getByLabel('Seed 2').selectOption('Washington');
  await page.getByLabel('Seed 3').selectOption('Texas');
  await page.getByRole('button', { name: 'Save the field' }).click();

  await page.getByLabel('Semifinals: Texas at Washington').fill('2023-09-06T20:45');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(page.getByText('Game added')).toBeVisible();
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(page.getByText('on Wed, Sep 6, 8:45 PM EDT')).toBeVisible();
});
