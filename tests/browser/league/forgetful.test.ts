import { LoopbackPushService, PushDevice } from '@drawsheet/server/testing/push-service';
import { expect, expectAccessible, openAs, PHONE, stageWeek, test } from '../../support/fixtures';
import { button, dialog } from './pick-steps';

test.use({
  viewport: PHONE,
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async serverEnv({}, use) {
    const service = await new LoopbackPushService().start();
    await use(service.env);
    await service.stop();
  },
});

test('a forgetful player leaves an order, is found in the grid, and shares the result', async ({
  page,
  server,
}) => {
  const { league, ann, bob } = await stageWeek(server, 'kfl');
  await league.manager.updateSettings({ body: { standing_orders: 2 } });
  await league.saveCard(bob, 'away');
  const home = `/kfl/${league.id}`;
  // A headless browser has no share sheet.
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type, size }] }) =>
      void Object.assign(window, { shared: { type, size } });
  });

  await openAs(page, server, ann, home);
  await page.getByRole('link', { name: 'standing order' }).click();
  // It is ticked by the save, which is later than `check` would wait.
  const homeTeams = page.getByRole('radio', { name: /Pick the home teams/ });
  await homeTeams.click();
  await expect(page.getByText('Standing order saved')).toBeVisible();
  await expect(homeTeams).toBeChecked();
  await expectAccessible(page);

  await league.lock();
  await league.finish();
  await openAs(page, server, ann, home);
  await expect(page.getByText('Made by your standing order')).toBeVisible();
  await button(page, 'Share').click();
  await expect(dialog(page).getByRole('img')).toHaveAccessibleName(
    'KFL 2023 · Week 1. Ann won. 72–0. At home',
  );
  await expect(button(page, 'Save picture')).toBeEnabled();
  await button(page, 'Share picture').click();
  expect(await page.evaluate('shared')).toMatchObject({ type: 'image/png' });
  await expectAccessible(page);
  await button(page, 'Close').click();

  await page.getByRole('link', { name: 'See everyone’s picks' }).click();
  await expect(page.getByRole('columnheader').nth(1)).toHaveText(/A1 ×1\s*H1 ×1/);
  await expect(page.locator('tr[aria-current]')).toContainText(/Ann.*72 pts · Automatic.*17 pts/);
  await expectAccessible(page);
});

test('a device is subscribed by kind, and its worker shows what is pushed', async ({
  page,
  context,
  server,
}) => {
  const { league, ann } = await stageWeek(server, 'kfl');
  await context.grantPermissions(['notifications']);
  // Subscribing for real would call the browser's own push service.
  await page.addInitScript((subscription) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription }) as never;
  }, new PushDevice().subscription);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise<string>((found) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) found(first.registrationId);
    }),
  );
  await devtools.send('ServiceWorker.enable');

  await openAs(page, server, ann, `/kfl/${league.id}/Reminders`);
  await page.getByRole('checkbox', { name: /^Results/ }).click();
  await expect(page.getByText('Notifications saved')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/^Results/);
  await expectAccessible(page);

  // A headless browser has nowhere to show one.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(
    'void (registration.showNotification = (...shown) => (self.shown = shown))',
  );
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: server.url,
    registrationId: await registered,
    data: JSON.stringify({ title: 'KFL 2023', body: 'You won', path: '/kfl/1', topic: 'match 1' }),
  });
  await expect
    .poll(() => worker.evaluate('self.shown'))
    .toMatchObject(['KFL 2023', { body: 'You won', tag: 'match 1', data: '/kfl/1' }]);
});
