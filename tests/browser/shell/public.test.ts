import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { submit } from './forms';

test.use({ viewport: PHONE });

test('a visitor reads every public page and writes to the managers', async ({ page, server }) => {
  const complaints: string[] = [];
  page.on('console', (entry) => entry.type() === 'error' && complaints.push(entry.text()));
  const follow = (name: string) => page.getByRole('link', { name, exact: true }).first().click();
  const reads = async (text: string) => {
    await expect(page.getByRole('main')).toContainText(text);
    await expectAccessible(page);
  };

  await page.goto(server.url);
  await reads('Five minutes to pick');
  await expect(page).toHaveURL(/\/Home$/);
  await expect(page).toHaveTitle('Dashboard · Drawsheet');

  await follow('Football');
  await reads('No season is open right now');
  await follow('About');
  await reads('Why head to head');
  await follow('Refund Policy');
  await reads('within 5 business days');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await follow('KFL Rules');
  await expect(page.getByRole('main')).toContainText('How To Play');

  await follow('Contact');
  await submit(page, 'Send Message');
  await reads('Message is required');
  const message = 'Is <b>this</b> on?';
  await submit(page, 'Send Message', { Name: 'Ann', Email: 'ann@example.com', Message: message });
  await expect(page.getByText('Your message has been sent')).toBeVisible();
  expect((await server.admin.api.listContactMessages()).items).toMatchObject([{ message }]);

  await page.goto(`${server.url}/no/such/page`);
  await reads('Page not found');
  expect(complaints).toEqual([]);
});
