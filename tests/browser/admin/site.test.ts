import { DEMO_MANAGER, expect, openAs, PHONE, test } from '../../support/fixtures';
import { AdminScreen } from './testing/admin-screen';

test('site settings, the inbox, a reset link and logging out', async ({ page, server }) => {
  await server.signUp('Ann');
  const message = { name: 'Ann', email: 'ann@example.com', message: 'I lost my <b>password</b>.' };
  await server.visitor.api.sendContactMessage({ body: message });
  const admin = new AdminScreen(page);
  // The other journeys run without motion, where dialogs open and close by another path.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openAs(page, server, server.admin, '/general-panel/site');

  const form = page.getByRole('main');
  await admin.fill({ 'Operator name': '' }, form);
  await admin.expectRefusal({ 'Operator name': 'Operator name is required' }, 'Save', form);
  await admin.fill({ 'Operator name': 'Sample Club', 'Contact email (optional)': 'club' }, form);
  await admin.expectRefusal({ 'Contact email (optional)': 'Enter a valid email' }, 'Save', form);
  await admin.fill({ 'Contact email (optional)': '' }, form);
  await admin.press('Save');
  await admin.expectToast('Site settings saved');
  expect(await server.visitor.api.getSite()).toMatchObject({ operator_name: 'Sample Club' });
  await admin.expectUsable();

  await admin.follow('Inbox');
  await expect(page.getByText(message.message)).toBeVisible();
  await admin.press('Mark handled');
  await expect(page.getByText('Handled', { exact: true })).toBeVisible();
  await admin.expectUsable();

  await admin.follow('Users');
  await page.getByLabel('Search users').fill('ann@');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await admin.expectUsable();
  await admin.press('Reset link for Ann Sample');
  await admin.press('Issue the link');
  await expect(admin.dialog.getByRole('code')).toContainText(server.url);
  await admin.press('Done');
  await expect(admin.dialog).toBeHidden();

  await admin.press('Log Out');
  await expect(page).toHaveURL(/\/Login$/);
});

test('a league in mid-season is accessible, and works on a phone', async ({ page, demo }) => {
  const admin = new AdminScreen(page);
  await openAs(page, demo, DEMO_MANAGER, '/general-panel/CFL');
  await expect(admin.row('CFL Games', 'Mandatory')).toHaveCount(3);
  await expect(admin.panel('CFL Teams')).toBeVisible();
  await admin.expectUsable();

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE);
  await expect(admin.panel('CFL Games')).toBeHidden();
  for (const column of ['Matches', 'Games']) {
    await page.getByRole('radiogroup').getByText(column).click();
    await expect(admin.panel(`CFL ${column}`)).toBeVisible();
    await admin.expectUsable();
  }

  await admin.follow('Season');
  await admin.follow('Rules and prices');
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByRole('button', { name: 'Log Out' })).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(PHONE);
  const tab = page.getByRole('link', { name: 'Rules and prices' });
  await expect(tab).toBeInViewport({ ratio: 0.9 });
  await admin.expectUsable();
  await admin.press('Open the menu');
  await admin.press('Manual Pay');
  await expect(admin.row('Waiting to be confirmed', 'Wren')).toHaveCount(2);
  await expect(admin.dialog).toContainText('64 paid players');
  await admin.expectRefusal({ User: 'user is required' });
  await admin.expectUsable();
  await admin.press('Cancel');

  await admin.press('Open the menu');
  await admin.press('Close');
  await expect(admin.dialog).toBeHidden();
  await admin.press('Open the menu');
  await admin.follow('Back to the dashboard');
  await expect(page).toHaveURL(/\/dashboard$/);
});
