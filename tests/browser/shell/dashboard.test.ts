import {
  expect,
  expectAccessible,
  PHONE,
  stageSeason,
  stageWeek,
  test,
} from '../../support/fixtures';
import { submit } from './forms';

test.use({ viewport: PHONE });

test('a player meets the guards, sees their pack, and looks into a second league', async ({
  page,
  server,
}) => {
  const { league, ann } = await stageWeek(server, 'cfl');
  const kfl = await stageSeason(server, 'kfl');
  const main = page.getByRole('main');
  const reads = async (text: string) => {
    await expect(main).toContainText(text);
    await expectAccessible(page);
  };

  await page.goto(`${server.url}/cfl/${league.id}/Rankings`);
  await submit(page, 'Sign In', { Email: ann.email, Password: ann.password });
  await expect(page).toHaveURL(/\/Rankings$/);

  await page.goto(`${server.url}/kfl/${kfl.id}`);
  await expect(page.getByText('you have not paid for this league')).toHaveCount(1);
  await expect(page).toHaveURL(/\/dashboard$/);

  await page.goto(`${server.url}/general-panel/`);
  await reads('Picks due vs Bob S · by Thu, Sep 7, 6:00 PM EDT');
  await league.saveCard(ann);

  await page.getByRole('link', { name: 'GET STARTED: NEW LEAGUE' }).click();
  await reads('KFL - 2023');
  await submit(page, 'Next');
  await page.getByRole('radio', { name: 'CFL - 2023' }).check();
  await expectAccessible(page);
  await submit(page, 'Next');
  await expect(page.getByText('You have already paid for the selected league')).toBeVisible();
  await page.getByRole('radio', { name: 'KFL - 2023' }).check();
  await submit(page, 'Next');

  await page.getByRole('link', { name: 'Read the rule book' }).click();
  await expect(main).toContainText('General Rules');
  await page.goBack();
  await page.reload();
  await reads('KFL Rules');
  await submit(page, 'Next');
  await expect(main).toContainText('$25.00/season');
  await submit(page, 'Next');
  await reads('select a way to play');

  await page.goto(`${server.url}/dashboard/pay-canceled`);
  await reads('PAYMENT CANCELED.');
  await page.getByRole('link', { name: 'Dashboard', exact: true }).click();
  await expect(main).toContainText('Picks in');
});
