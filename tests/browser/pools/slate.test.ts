import type { Page } from '@playwright/test';
import { expect, expectAccessible, openAs, PHONE, stagePool, test } from '../../support/fixtures';

const BOWLS = [
  ['Harbor Bowl', 'Western Kentucky', 'James Madison', -1.5],
  ['Prairie Bowl', 'Toledo', 'Wyoming', 14],
  ['Canyon Bowl', 'Oregon State', 'Notre Dame', -6],
  ['Orchard Bowl', 'Missouri', 'Ohio State', -10],
  ['Summit Bowl', 'Alabama', 'Michigan', 3],
  ['Delta Bowl', 'TBD', 'Texas', undefined],
] as const;

/** The ranked teams, surest first. */
const expectRanking = (page: Page, ...teams: string[]) =>
  expect(page.getByRole('list', { name: 'Ranked picks' }).getByRole('listitem')).toContainText(
    teams,
  );
const grip = (page: Page, team: string) => page.getByRole('button', { name: `Move ${team},` });
const value = (page: Page, team: string) => page.getByLabel(`Value of ${team}`);

async function centreOf(page: Page, team: string) {
  const { x, y, width, height } = await grip(page, team).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByTouch(page: Page, team: string, onto: string) {
  await grip(page, team).evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const [from, to] = [await centreOf(page, team), await centreOf(page, onto)];
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const part of [0.2, 0.6, 1]) {
    const touchPoints = [{ x: from.x, y: from.y + part * (to.y - from.y) }];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  // The row that it passes over has made room.
  await expect.poll(async () => (await centreOf(page, onto)).y).not.toBe(to.y);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.use({ viewport: PHONE, hasTouch: true });

test('a player ranks the bowls on a phone, and follows them to the end', async ({
  page,
  server,
}) => {
  const pool = await stagePool(server, 'bowls', { sport: 'college', players: ['Bob'] });
  for (const [name, away, home, spread] of BOWLS) await pool.addGame({ name, away, home, spread });
  const { id, games } = pool;
  const [bob] = pool.entrants;
  const ann = await pool.join('Ann');
  const save = async () => {
    await page.getByRole('button', { name: 'Save picks' }).click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  };

  await test.step('from the favourites, by touch, by keyboard and by typing', async () => {
    await openAs(page, server, ann, `/bowls/${id}`);
    await expect(page.getByText('Opens when its teams are known')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Start from the favourites' }).tap();
    await expectRanking(page, 'Toledo', 'Ohio State', 'Notre Dame', 'Alabama', 'James Madison');
    await dragByTouch(page, 'Alabama', 'Ohio State');
    await expectRanking(page, 'Toledo', 'Alabama', 'Ohio State', 'Notre Dame', 'James Madison');
    await grip(page, 'Toledo').press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await value(page, 'James Madison').fill('5');
    await page.keyboard.press('Enter');
    await expectRanking(page, 'Alabama', 'James Madison', 'Ohio State', 'Toledo', 'Notre Dame');
    await page.getByRole('button', { name: 'Michigan', exact: true }).tap();
    await page.getByLabel('Tiebreaker').fill('52');
    await expectAccessible(page);
  });

  await test.step('the draft survives a reload, prints, and is saved', async () => {
    await page.reload();
    await expect(page.getByRole('button', { name: /^Michigan .* 6 points/ })).toBeVisible();
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('row', { name: /Summit Bowl.* × Michigan 6/ })).toBeVisible();
    await page.emulateMedia({ media: 'screen' });
    await save();
  });

  await test.step('a game locks, and the others shift round its value', async () => {
    await pool.change(games[5], { away: 'Washington' });
    const picks = games
      .slice(0, 5)
      .map((game, index) => ({ game: game.id, team: game.away_team.id, confidence: index + 2 }));
    await bob.save({ picks, tiebreaker: 40 });
    await pool.kickOff(games[0]);
    await pool.score(games[0], [17, 27]);
    await openAs(page, server, ann, `/bowls/${id}`);
    await expect(page.getByRole('region', { name: 'Score' })).toContainText('Points5');
    await page.getByRole('button', { name: 'Fill the rest with favourites' }).tap();
    await value(page, 'Texas').fill('5');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText(/5 stays with James Madison/);
    await value(page, 'Texas').fill('6');
    await page.keyboard.press('Enter');
    await expectRanking(page, 'Texas', 'James Madison', 'Michigan', 'Ohio State', 'Toledo');
    await save();
    await expectAccessible(page);
  });

  await test.step("everyone's picks, what she needs, and a result to try", async () => {
    await pool.kickOff(games[5]);
    await pool.score(games[1], [30, 3]);
    await pool.score(games[2], [30, 3]);
    await openAs(page, server, ann, `/bowls/${id}/Everyone`);
    await expect(page.getByRole('row', { name: /Bob Sample 7 40 No pick/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Chances' }).tap();
    await expect(page.getByRole('heading', { name: /in 4 of 8 outcomes/ })).toBeVisible();
    await page.getByRole('radio', { name: 'Alabama' }).check();
    const tried = page.getByRole('list', { name: 'The standings if so' }).getByRole('listitem');
    await expect(tried).toContainText([/1 Bob Sample +13/, /2 Ann Sample down 1 7/]);
    await expectAccessible(page);

    for (const game of games.slice(3)) await pool.score(game, [20, 31]);
    await expect(page.getByRole('heading', { name: 'You finished first' })).toBeVisible();
  });
});
