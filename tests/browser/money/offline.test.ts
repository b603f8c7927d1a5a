import { expect, expectAccessible, openAs, PHONE, stageSeason, test } from '../../support/fixtures';
import { AdminScreen } from '../admin/testing/admin-screen';
import { submit } from '../shell/forms';
import { chooseWay, follow, stepFour } from './wizard-steps';

const DAY = 86_400_000;

test.use({ viewport: PHONE });

test('a player pays offline, enters a free league, wins a prize and claims it', async ({
  page,
  browser,
  server,
}) => {
  const [cfl, kfl] = [await stageSeason(server, 'cfl'), await stageSeason(server, 'kfl')];
  await cfl.manager.updateOffer({ body: { payment_instructions: 'Bring cash to the clubhouse.' } });
  await kfl.manager.updateOffer({ body: { conference_cents: 0 } });
  const ann = await server.signUp('Ann');
  const main = page.getByRole('main');
  const admin = new AdminScreen(await browser.newPage({ viewport: { width: 1280, height: 800 } }));

  await test.step('asking', async () => {
    await openAs(page, server, ann, stepFour(cfl));
    await chooseWay(page, 'Conference', 'Ask for a free entry');
    await expect(main).toContainText('CFL - 2023, Conference: no purchase');
    await expect(page.getByRole('heading', { name: 'Your free entry' })).toBeInViewport();
    await submit(page, 'Back');
    await chooseWay(page, 'Independent');
    await expect(main).toContainText('Bring cash to the clubhouse.');
    await expectAccessible(page);
    await follow(page, 'Dashboard');
    await expect(main).toContainText(/Pending.*CFL 2023 \$15\.00/);
    await expectAccessible(page);
  });

  await test.step('confirming', async () => {
    await openAs(admin.page, server, server.admin, `/general-panel/CFL/money?league=${cfl.id}`);
    await admin.press('Manual Pay');
    await admin.press('Confirm $15.00 for Ann Sample', admin.dialog);
    await admin.expectToast('payment made');
    await admin.press('Cancel', admin.dialog);
    await expect(admin.row('Ledger', 'Manual payment')).toContainText('$15.00');
    await page.reload();
    await expect(main.locator(`a[href="/cfl/${cfl.id}"]`).first()).toBeVisible();
    await expect(main).not.toContainText('Pending');
  });

  await test.step('a free league', async () => {
    await page.goto(server.url + stepFour(kfl));
    await chooseWay(page, 'Conference');
    await expect(page.getByRole('link', { name: 'Open KFL 2023' })).toBeVisible();
  });

  await test.step('a prize', async () => {
    await admin.press('Give a prize');
    await admin.fill({ Name: 'Best week', Amount: '601', Winners: ['Ann Sample'] });
    await admin.field('Name').click();
    await admin.save('Prize given', 'Give');
    await follow(page, 'Go to your dashboard');
    await expect(main).toContainText(/Best week \$601\.00.*Comes with a tax form/);
    await submit(page, 'Claim prize');
    await expect(main).not.toContainText('You won');
    await follow(page, 'Payments and prizes');
    await expect(main).toContainText('Claimed, to be paid');

    await admin.menu('Best week, Ann Sample', 'Record as paid');
    await admin.save('Prize recorded as paid', 'Record as paid');
    await expect(admin.row('Ledger', 'Best week')).toContainText('-$601.00');
  });

  await test.step('leaving before the deadline', async () => {
    await submit(page, 'Ask for a refund');
    await submit(page, 'Leave and get a refund');
    await expect(main).toContainText(/Refund due by.*Sep 12/);
  });

  await server.travelTo(server.now() + 7 * DAY);
  await page.goto(`${server.url}/Winners`);
  await expect(main).toContainText('Ann Sample Best week');
  await expectAccessible(page);
  await admin.page.close();
});
