import { USUAL_CHROMIUM } from '../../support/chromium';
import { expect, expectAccessible, openAs, PHONE, stageWeek, test } from '../../support/fixtures';
import { newUser, submit } from './forms';

// Tabs race for the stored tokens only if each has a process of its own.
test.use({ viewport: PHONE, launchOptions: USUAL_CHROMIUM });

const passwords = (password: string) => ({
  'New Password': password,
  'Confirm New Password': password,
});

test('an account from sign-up to a reset password', async ({ page, server }) => {
  await server.signUp('Bob');
  await page.goto(`${server.url}/dashboard/account`);
  await page.getByRole('link', { name: 'Sign Up' }).click();
  await submit(page, 'Sign Up', { ...newUser('Ann'), Email: 'BOB@example.com' });
  await expect(page.getByRole('alert')).toHaveText('An account with this email already exists');
  await expectAccessible(page);
  await submit(page, 'Sign Up', { Email: 'ann@example.com' });

  await expect(page.getByRole('heading', { name: 'Your account' })).toBeVisible();
  await submit(page, 'Save Profile', { 'First name': 'Anna Maria' });
  await expect(page.getByText('Your profile has been saved')).toBeVisible();
  await submit(page, 'Change Password', {
    'Current Password': 'first-password',
    ...passwords('second-password'),
  });
  await expect(page.getByText('Your password has been successfully changed')).toBeVisible();
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('heading', { name: 'Hi Anna S' })).toBeVisible();
  await page.goto(`${server.url}/dashboard/account`);
  await expect(page.getByLabel('First name')).toHaveValue('Anna Maria');
  await expectAccessible(page);

  const refresh_token = await page.evaluate(() => localStorage.refresh_token);
  const revoked = page.waitForResponse('**/api/logout/');
  await submit(page, 'Logout');
  await revoked;
  await expect(server.visitor.api.refreshTokens({ body: { refresh_token } })).rejects.toMatchObject(
    { status: 401 },
  );

  await submit(page, 'Sign In', { Email: 'ann@example.com', Password: 'first-password' });
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Forgot Password' }).click();
  await expect(page.getByText('This site cannot send email yet')).toBeVisible();
  await expectAccessible(page);

  const [ann] = (await server.admin.api.listUsers({ query: { search: 'ann' } })).items;
  const { url } = await server.admin.api.issueResetLink({ id: ann.id });
  await page.goto(url);
  await submit(page, 'Change Password', passwords('third-password'));
  await expect(page.getByText('has been successfully changed')).toBeVisible();
  await page.reload();
  await expect(page.getByText('expired or was already used')).toBeVisible();
  await expect(page.getByLabel('New Password')).toHaveCount(0);
  await expectAccessible(page);
  await page.goto(`${server.url}/login`);
  await submit(page, 'Sign In', { Email: 'ann@example.com', Password: 'third-password' });
  await expect(page).toHaveURL(/\/dashboard$/);
});

for (const locks of [true, false]) {
  test(`tabs share a sign-in through its expiry, ${locks ? 'with' : 'without'} Web Locks`, async ({
    context,
    server,
  }) => {
    if (!locks) await context.addInitScript('delete Navigator.prototype.locks');
    const { ann } = await stageWeek(server, 'cfl');
    const tabs = [await context.newPage(), await context.newPage(), await context.newPage()];
    await openAs(tabs[0], server, ann, '/robots.txt');
    await server.travelTo(server.now() + 16 * 60_000);

    await Promise.all(tabs.map((tab) => tab.goto(`${server.url}/dashboard`)));
    for (const tab of tabs) await expect(tab.getByText('Picks due')).toBeVisible();

    await submit(tabs[2], 'Logout');
    for (const tab of tabs) await expect(tab).toHaveURL(/\/Login$/);
  });
}

test('a reload in the middle of a renewal keeps the sign-in', async ({ page, server }) => {
  const { ann } = await stageWeek(server, 'cfl');
  await openAs(page, server, ann, '/robots.txt');
  await server.travelTo(server.now() + 16 * 60_000);

  // The server renews the tokens, and the page never hears of it.
  const renewal = new Promise((spent) => {
    void page.route('**/token/refresh/', (route) => route.fetch().then(spent), { times: 1 });
  });
  await page.goto(`${server.url}/dashboard`);
  await renewal;
  await page.reload();
  await expect(page.getByText('Picks due')).toBeVisible();
});

test.describe('a new install', () => {
  test.use({ serverEnv: { ADMIN_EMAIL: undefined, ADMIN_PASSWORD: undefined } });

  test('gets its first manager from the printed link', async ({ page, server }) => {
    const link = () => /one-time link: (\S+)/.exec(server.output())?.[1] ?? '';
    await expect.poll(link).toContain('/setup/');
    await page.goto(link());
    await submit(page, 'Create the account', newUser('Ann'));
    await expect(page).toHaveURL(/\/general-panel/);
    await page.goto(`${server.url}/dashboard`);
    await expect(page.getByRole('link', { name: 'AdminPanel' })).toBeVisible();
  });
});
