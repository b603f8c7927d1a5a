import { expect, openAs, stageWeek, test } from '../../support/fixtures';
import { AdminScreen } from './testing/admin-screen';

test('settings, an early lock and rulings', async ({ page, server }) => {
  const { league, ann } = await stageWeek(server, 'cfl');
  await league.saveCard(ann);
  const admin = new AdminScreen(page);
  await openAs(page, server, server.admin, '/general-panel/CFL/settings');
  const [rules, prices] = [admin.panel('Rules'), admin.panel('Prices and prizes')];
  const fifthSlot = 'Points for the fifth slot';

  await admin.fill({ [fifthSlot]: '9' }, rules);
  await admin.expectRefusal({ [fifthSlot]: 'Must be a whole number from 3' }, 'Save rules', rules);
  await admin.fill({ [fifthSlot]: '6' }, rules);
  await admin.press('Save rules');
  await admin.expectToast('Rules saved');
  await admin.fill({ 'Conference entry': '' }, prices);
  await admin.expectRefusal({ 'Conference entry': 'Price is required' }, 'Save prices', prices);
  await admin.fill({ 'Conference entry': '19.99' }, prices);
  await admin.press('Save prices');
  await admin.expectToast('Prices saved');
  expect(await league.manager.getLeague({ id: league.id })).toMatchObject({
    settings: { fifth_slot_points: 6 },
    offer: { conference_cents: 1999, independent_cents: 1500 },
  });

  await admin.follow('Overview');
  await admin.choose(page.getByLabel('Sheet type of Away 4 at Home 4'), 'Not on sheet');
  await expect(admin.dialog).toContainText('Week 1 already has 1 card');
  await admin.press('Cancel');
  expect(await league.manager.gamesOfWeek()).toHaveLength(12);

  await admin.press('Close Pick Window');
  await expect(admin.dialog).toContainText('1 player would forfeitBob Sample');
  await admin.save('The pick window of week 1 is closed. 1 player forfeits.', 'Close it now');
  await expect(admin.row('Weeks', 'Week 1')).toContainText('Locked');

  await admin.press('Score Away 1 at Home 1');
  await expect(admin.field('Away 1 (away)')).toBeFocused();
  await page.keyboard.type('0');
  await admin.expectRefusal({ 'Home 1 (home)': 'Score is required' });
  await expect(admin.field('Home 1 (home)')).toBeFocused();
  await page.keyboard.type('7\n');
  await admin.expectToast('Game Successfully Updated');
  await expect(page.getByLabel('Score Away 1 at Home 1')).toBeFocused();
  await expect(admin.row('CFL Matches', 'Ann')).toContainText('Ann Sample19');

  await admin.menu('week 1', 'Declare no contest');
  await admin.save('Week updated successfully', 'Declare no contest');
  await expect(admin.row('CFL Matches', 'Ann')).toContainText('Void');
  await admin.menu('week 1', 'Count the week again');
  await admin.save('Week updated successfully', 'Count the week');
  await expect(admin.row('CFL Matches', 'Ann')).toContainText('Ann Sample19');

  await admin.follow('Rules and prices');
  await expect(admin.field(fifthSlot, rules)).toBeDisabled();
});

test('a failed load offers a retry, and a failed save says so', async ({ page, server }) => {
  await stageWeek(server, 'kfl');
  const admin = new AdminScreen(page);
  const failing = /\/api\/kfl\/(games|teams|players|playermatches|conferences)\//;
  await page.route(failing, (route) => route.fulfill({ status: 500 }));
  await openAs(page, server, server.admin, '/general-panel/KFL');
  const panels = ['KFL Games', 'KFL Teams', 'KFL Players', 'KFL Matches', 'Conferences'];
  for (const name of panels) await expect(admin.panel(name)).toContainText('Could not load');

  await page.unroute(failing);
  for (const name of panels) {
    await admin.press('Try again', admin.panel(name));
    await expect(admin.panel(name)).not.toContainText('Could not load');
  }

  const refusal = { message: 'Only a manager may do that', code: 'forbidden' };
  await page.route('**/playermatches/post_matches/*', (route) =>
    route.fulfill({ status: 403, json: refusal }),
  );
  await admin.press('Generate the Matches');
  await admin.expectToast(refusal.message);

  await page.context().setOffline(true);
  await admin.choose(page.getByLabel('Sheet type of Away 1 at Home 1'), 'Open');
  await admin.expectToast(/^Could not reach the server/);
  await expect(admin.row('KFL Games', /Home 1\D/)).toContainText('Mandatory');
  await admin.press('Add conference');
  await admin.fill({ Name: 'Coast' });
  const failed = page.waitForEvent('requestfailed');
  await admin.press('Save');
  await failed;
  await page.context().setOffline(false);
  await admin.save('Conference created successfully');
});
