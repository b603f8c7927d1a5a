import { readFileSync } from 'node:fs';
import { expect, expectAccessible, openAs, PHONE, test } from '../../support/fixtures';
import { submit } from './forms';

test.use({ viewport: PHONE });

test('a user downloads their data and closes their account', async ({ page, server }) => {
  const ann = await server.signUp('Ann');
  await openAs(page, server, ann, '/dashboard/account');

  const downloading = page.waitForEvent('download');
  await submit(page, 'Download My Data');
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(ann.email);

  await submit(page, 'Close My Account');
  const dialog = page.getByRole('dialog');
  const closeWith = async (password: string) => {
    await dialog.getByLabel('Password', { exact: true }).fill(password);
    await submit(page, 'Close My Account for Good');
  };
  await closeWith('not-my-password');
  await expect(dialog.getByRole('alert')).toContainText(/password/i);
  await expectAccessible(page);
  await closeWith(ann.password);

  await expect(page.getByText('Your account is closed')).toBeVisible();
  await expect(page).toHaveURL(/\/Login$/);
  const body = { email: ann.email, password: ann.password };
  await expect(server.visitor.api.logIn({ body })).rejects.toMatchObject({ status: 400 });
});
