import { expect, expectAccessible, openAs, stageWeek, test } from '../../support/fixtures';
import { button, dialog, fillIn, homeTeams, rankedTeams } from './pick-steps';

const CARD = homeTeams(1, 2, 3, 4, 5, 6, 7, 8);

test('a card survives a dropped connection, a lost answer, an expired token and a stale tab', async ({
  page,
  context,
  server,
}) => {
  const { league, ann } = await stageWeek(server, 'cfl');
  const stored = async () => (await league.as(ann).pickForm()).card;
  const failure = dialog(page).getByRole('alert');
  const save = () => button(page, 'Save picks').click();
  await openAs(page, server, ann, `/cfl/${league.id}?picks=1`);
  await fillIn(page, CARD, '40');

  await test.step('offline: not saved, and the draft outlives a reload', async () => {
    await context.setOffline(true);
    await save();
    await expect(failure).toContainText(/Not saved.*Could not reach the server/);
    expect(await stored()).toBeNull();
    await context.setOffline(false);
    await page.reload();
    await expect(rankedTeams(page)).toHaveText(CARD.slice(0, 7));
  });

  await test.step('the token has expired: it is renewed and the card is saved', async () => {
    await server.travelTo(server.now() + 16 * 60_000);
    const refused = page.waitForResponse((response) => response.status() === 401);
    await save();
    await refused;
    await expect(page.getByText('Pick has been successfully saved')).toBeVisible();
    expect(await stored()).toMatchObject({ version: 1, tiebreaker: 40 });
  });

  await test.step('the answer is lost: the retry succeeds, with no false conflict', async () => {
    await button(page, 'Change picks').click();
    await fillIn(page, [], '41');
    // The save arrives, and then the connection is gone.
    await page.route('**/api/**', async (route) => {
      if (route.request().method() === 'PUT') await route.fetch();
      await route.abort();
    });
    await save();
    await expect(failure).toContainText('Not saved');
    await page.unrouteAll({ behavior: 'wait' });
    await save();
    await expect(page.getByText('Pick has been successfully updated')).toBeVisible();
    expect(await stored()).toMatchObject({ tiebreaker: 41 });
  });

  await test.step('another device saves first: this tab is told, and chooses', async () => {
    await button(page, 'Change picks').click();
    await fillIn(page, [], '42');
    await league.as(ann).replaceCard({ id: (await stored()).id, body: { tiebreaker: 77 } });
    await save();
    await expect(dialog(page)).toContainText(/Not saved.*A different card was saved.*77 points/);
    expect(await stored()).toMatchObject({ tiebreaker: 77 });
    await expectAccessible(page);
    await button(page, 'Replace it with mine').click();
    await expect(dialog(page)).toHaveCount(0);
    expect(await stored()).toMatchObject({ tiebreaker: 42 });
  });
});
