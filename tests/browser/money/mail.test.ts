import { Mailbox } from '@drawsheet/server/testing/mailbox';
import {
  test as base,
  expect,
  expectAccessible,
  openAs,
  PHONE,
  stageWeek,
} from '../../support/fixtures';
import { AdminScreen } from '../admin/testing/admin-screen';
import { submit } from '../shell/forms';
import { follow } from './wizard-steps';

const test = base.extend<{ mailbox: Mailbox }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async mailbox({}, use) {
    const mailbox = await Mailbox.start();
    await use(mailbox);
    await mailbox.stop();
  },
  serverEnv: ({ mailbox }, use) => use(mailbox.env),
});

test.use({ viewport: PHONE });

test('a reset mail outlasts an outage and resets a password, and a reminder is stopped', async ({
  page,
  browser,
  server,
  mailbox,
}) => {
  const { ann } = await stageWeek(server, 'cfl');
  const main = page.getByRole('main');
  async function openMail(subject: string) {
    const find = () =>
      mailbox.received.find((mail) => mail.to === ann.email && mail.subject.includes(subject));
    await expect.poll(find).toBeDefined();
    await page.goto('about:blank');
    await page.setContent(find().html);
  }

  await test.step('the outage', async () => {
    mailbox.isDown = true;
    await page.goto(`${server.url}/Login`);
    await follow(page, 'Forgot Password');
    await page.getByRole('button', { name: 'Send Email' }).waitFor();
    await submit(page, 'Send Email', { Email: ann.email });
    await expect(main).toContainText('a reset link was sent');
    await expect
      .poll(() => server.admin.api.mailStatus())
      .toMatchObject({ paused: { reason: expect.stringContaining('421') } });

    const admin = new AdminScreen(await browser.newPage());
    await openAs(admin.page, server, server.admin, '/general-panel/mail');
    await expect(admin.row('Not sent yet', 'Password reset')).toContainText('Ann Sample');
    await expect(admin.page.getByRole('alert')).toContainText(/Mail is paused.*421/);
    await admin.expectUsable();
    mailbox.isDown = false;
    await admin.press('Retry now');
    await admin.expectToast(/^Trying/);
    await admin.page.close();
  });

  await test.step('the reset', async () => {
    await openMail('Reset your password');
    await follow(page, 'Choose a new password');
    const password = 'second-password';
    await submit(page, 'Change Password', {
      'New Password': password,
      'Confirm New Password': password,
    });
    await expect(main).toContainText('has been successfully changed');
    ann.password = password;
  });

  await test.step('unsubscribing', async () => {
    await server.travelTo('2023-09-07T13:00:00Z');
    await openMail('your week 1 card is not in');
    await follow(page, 'Stop this kind of mail');
    await submit(page, 'Unsubscribe');
    await expect(main).toContainText('You will get no more “Deadline reminder” mail');
    await expectAccessible(page);

    await follow(page, 'Mail preferences');
    await submit(page, 'Sign In', { Email: ann.email, Password: ann.password });
    await expect(page.getByRole('checkbox', { name: 'Deadline reminder' })).not.toBeChecked();
    await page.getByRole('checkbox', { name: "Week's result" }).click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await expectAccessible(page);
    await ann.logIn();
    expect(await ann.api.getMailPreferences()).toEqual({
      'sheet-released': true,
      announcement: true,
      reminder: false,
      result: false,
    });
  });
});
