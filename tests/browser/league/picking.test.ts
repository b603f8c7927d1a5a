import { expect, expectAccessible, openAs, PHONE, stageWeek, test } from '../../support/fixtures';
import { button, dialog, fillIn, homeTeams, rankedTeams, teamButton } from './pick-steps';

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  for (const [kind, games, taps, noGames] of [
    [
      'cfl',
      [1, 2, 3, 4, 5, 6, 7, 8],
      11,
      'No games are available for the current week at the moment.',
    ],
    ['kfl', [1, 2, 3, 5, 6, 7, 8, 9, 10], 12, 'No games yet for this current week'],
  ] as const) {
    test(`a whole ${kind} card takes ${taps} taps`, async ({ page, server }) => {
      const { league, ann } = await stageWeek(server, kind);
      await openAs(page, server, ann, `/${kind}/${league.id}`);
      await page.evaluate(() =>
        addEventListener(
          'touchend',
          () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1),
        ),
      );

      await expect(button(page, 'Add picks')).toBeInViewport();
      await button(page, 'Add picks').tap();
      for (const team of homeTeams(...games)) await teamButton(page, team).tap();
      await expect(dialog(page).getByLabel('Tiebreaker')).toBeInViewport();
      await dialog(page).getByLabel('Tiebreaker').tap();
      await page.keyboard.type('47');
      await button(page, 'Save picks').tap();

      await expect(page.getByText('Pick has been successfully saved')).toBeVisible();
      await expect(page.getByRole('region', { name: 'Current Match-up' })).toContainText(
        'Home · Picks in',
      );
      expect(await page.evaluate(() => Number(sessionStorage.taps))).toBe(taps);
      const { card } = await league.as(ann).pickForm();
      expect(card).toMatchObject({ tiebreaker: 47, pick1: { name: 'Home 1' } });

      await league.begin(2);
      await page.reload();
      await expect(page.getByText(noGames)).toBeVisible();
    });
  }

  test('a used team is flexed, and the page locks by itself at the deadline', async ({
    page,
    server,
  }) => {
    const { league, ann, bob } = await stageWeek(server, 'kfl');
    await league.saveCard(ann);
    await league.addSheet(2);
    await league.pair(bob, ann, 2);
    await league.begin(2);
    await page.clock.install();
    await openAs(page, server, ann, `/kfl/${league.id}?picks=2`);

    await expect(dialog(page)).toContainText('6 teams used this half · 4 flex left');
    await fillIn(page, homeTeams(1, 2, 3, 5, 11, 12, 13, 14, 15), '41');
    await button(page, 'Save picks').click();
    await expect(
      dialog(page).getByRole('listitem').filter({ hasText: 'already used this team' }),
    ).toBeFocused();
    await expectAccessible(page);
    await page.getByRole('switch', { name: 'is Flex? Home 5' }).check();
    await button(page, 'Save picks').click();
    await expect(page.getByRole('region', { name: 'PICKS' })).toContainText(/Home 5.*Flex/);

    await button(page, 'Reselect Picks').click();
    await teamButton(page, 'Home 1').click();
    await league.lock(2);
    await page.clock.fastForward('48:00:00');
    await expect(dialog(page)).toContainText(/Week 2 is locked.*Not saved/);
    await button(page, 'Back to the league').click();
    await expect(page.getByRole('timer')).toHaveCount(0);
    await expect(page.getByRole('region', { name: 'LEADERBOARD' })).toContainText(/Bob.*Forfeit/);
  });
});

test('a card is made, ranked and saved by keyboard alone, then ranked again by dragging', async ({
  page,
  server,
}) => {
  const { league, ann } = await stageWeek(server, 'cfl');
  await openAs(page, server, ann, `/cfl/${league.id}`);
  const tabTo = async (target) => {
    await target.waitFor();
    const hasFocus = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 30 && !(await hasFocus()); presses++)
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  };

  await tabTo(button(page, 'Add picks'));
  await page.keyboard.press('Enter');
  for (const team of homeTeams(1, 2, 3, 4, 5, 6, 7, 8)) {
    await tabTo(teamButton(page, team));
    await page.keyboard.press('Space');
  }
  await tabTo(button(page, 'Move Home 1 down'));
  for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  await expect(dialog(page).getByRole('status').filter({ hasText: 'Not saved' })).toContainText(
    'Home 1: pick 3, 10 points.',
  );
  await tabTo(dialog(page).getByLabel('Tiebreaker'));
  await page.keyboard.type('38\n');
  await expect(button(page, 'Change picks')).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(rankedTeams(page)).toHaveText(homeTeams(2, 3, 1, 4, 5, 6, 7));
  const middleOf = async (slot) => {
    const { x, y, height } = await rankedTeams(page).nth(slot).boundingBox();
    return [x - 20, y + height] as const;
  };
  const [from, to] = [await middleOf(4), await middleOf(0)];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 8 });
  // A pick drops into the gap that is shown.
  await expect.poll(() => middleOf(0)).not.toEqual(to);
  await page.mouse.up();
  await expect(rankedTeams(page)).toHaveText(homeTeams(5, 2, 3, 1, 4, 6, 7));
  await expectAccessible(page);
});
