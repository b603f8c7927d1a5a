import { TOTP } from 'otpauth';
import { expect, expectAccessible, openAs, test } from '../../support/fixtures';
import { submit } from '../shell/forms';
import { AdminScreen } from './testing/admin-screen';

test('a manager signs in with codes, then hands the site to another', async ({ page, server }) => {
  const ann = await server.signUp('Ann');
  const { email, password } = server.admin;
  const admin = new AdminScreen(page);
  await openAs(page, server, server.admin, '/general-panel/security');

  await admin.press('Switch codes on');
  await admin.fill({ 'Your password': password });
  await admin.press('Continue');
  const secret = await admin.dialog.getByRole('code').innerText();
  const nextCode = async () => {
    await server.travelTo(server.now() + 30_000);
    return new TOTP({ secret }).generate({ timestamp: server.now() });
  };
  await admin.fill({ Code: 'wrong' });
  await admin.expectRefusal({ Code: 'That code is not right' }, 'Switch on');
  await admin.expectUsable();
  await admin.fill({ Code: await nextCode() });
  await admin.save('Sign-in codes are on', 'Switch on');

  await admin.press('Log Out');
  await submit(page, 'Sign In', { Email: email, Password: password });
  await expect(page.getByLabel('Code', { exact: true })).toBeFocused();
  await expect(page.getByRole('alert')).toBeHidden();
  await submit(page, 'Sign In', { Code: 'wrong' });
  await expect(page.getByRole('alert')).toHaveText('That code is not right, or was already used');
  await expectAccessible(page);
  await submit(page, 'Sign In', { Code: await nextCode() });
  await expect(page).not.toHaveURL(/Login/);

  await page.goto(`${server.url}/general-panel/security`);
  await admin.press('Switch codes off');
  await admin.fill({ Code: await nextCode() });
  await admin.save('Sign-in codes are off', 'Switch off');

  await admin.follow('Users');
  await admin.menu('Ann Sample', 'Make manager');
  await admin.save('Ann Sample is now a manager', 'Make manager');
  expect(await ann.api.twoFactor()).toEqual({ enabled: false });

  await admin.row('Everyone with an account', email).getByRole('button').last().click();
  await page.getByRole('menuitem', { name: 'Remove as manager' }).click();
  await admin.press('Remove as manager', admin.dialog);
  await expect(page).not.toHaveURL(/general-panel/);
  await expect(server.admin.api.twoFactor()).rejects.toMatchObject({ status: 403 });
});
