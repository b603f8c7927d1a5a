import type { Route } from '@playwright/test';
import { expect, openAs, PHONE, stageWeek, test } from '../../support/fixtures';

test.use({ viewport: PHONE });

test("a slow visit shows the reader's last known match and card, and never another's", async ({
  page,
  server,
}) => {
  const { league, ann, bob, games } = await stageWeek(server, 'kfl');
  await league.saveCard(ann, 'home');
  await league.saveCard(bob, 'away');
  await league.lock();
  await league.score(games[0], [17, 24]);
  const { player1_weekly_score: score } = await league.as(ann).currentMatch({ userId: ann.id });
  const kept = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => /known/.test(key)));
  await openAs(page, server, ann, `/kfl/${league.id}`);
  await expect.poll(kept).toHaveLength(1);

  // No answer of the API arrives.
  await page.clock.setFixedTime(Date.now() + 12 * 60_000);
  await page.route('**/api/**', () => undefined);
  await page.reload();
  const known = page.getByRole('region', { name: 'Last known' });
  await expect(known).toContainText(`Week 1: Ann S ${score} v Bob S`);
  await expect(known).toContainText(/As of 1[23] min ago.*Your card: Home 1, Home 2/);

  const { token, refresh_token } = await bob.logIn();
  const other = await page.context().newPage();
  await other.goto(`${server.url}/robots.txt`);
  await other.evaluate((tokens) => void Object.assign(localStorage, tokens), {
    tokenAccess: token,
    refresh_token,
  });
  await expect(known).toBeHidden();
  await expect.poll(kept).toEqual([]);
});

test('the page stays where it is when the match arrives above it', async ({ page, server }) => {
  const { league, ann } = await stageWeek(server, 'kfl');
  const asked = new Promise<Route>((resolve) => void page.route('**/currentmatchuser/**', resolve));
  await openAs(page, server, ann, `/kfl/${league.id}`);
  const heading = page.getByRole('heading', { name: 'WEEK 1' });
  const { y } = await heading.boundingBox();
  await (await asked).continue();
  await expect(page.getByRole('region', { name: 'Current Match-up' })).toContainText('Bob S');
  expect(await heading.boundingBox()).toMatchObject({ y });
});
