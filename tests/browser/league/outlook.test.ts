import { expect, expectAccessible, openAs, PHONE, stageWeek, test } from '../../support/fixtures';
import { button, dialog } from './pick-steps';

test('a player sees what they need to win, tries results, and clinches', async ({
  page,
  server,
}) => {
  const { league, ann, bob, games, match } = await stageWeek(server, 'cfl');
  await league.saveCard(ann, 'home', { tiebreaker: 40 });
  await league.saveCard(bob, 'away', { tiebreaker: 50 });
  const view = dialog(page).getByRole('radio', { name: 'What I need to win' });
  const shares = dialog(page).getByRole('figure');
  const headline = dialog(page).getByRole('status').last();
  const team = (name: string) =>
    dialog(page).getByRole('button', { name: new RegExp(`^${name} `) });

  await page.setViewportSize(PHONE);
  await openAs(page, server, bob, `/cfl/${league.id}?match=1-${match.id}`);
  await expect(dialog(page)).toContainText('Both cards stay sealed');
  await expect(view).toHaveCount(0);

  // Ann has 3 + 16 + 3 and Bob 13 + 4, with the games worth 10, 7 and 2 to go.
  await league.lock();
  for (const at of [0, 5]) await league.score(games[at], [10, 20]);
  for (const at of [1, 4]) await league.score(games[at], [20, 10]);
  await page.reload();
  await view.check();
  await expect(headline).toHaveText('3 games to go');
  await expect(shares).toContainText(/63% Ann.*22 pts.*Level 13%.*25% You · 17 pts.*not odds/);
  await expect(dialog(page)).toContainText(
    /You win with\s*Away 3 and Away 4\s*Ann S wins with\s*Home 3/,
  );
  await expect(dialog(page).getByRole('group', { name: 'Away 3 at Home 3' })).toContainText(
    /20-point swing.*Away 3 You \+10 Root for.*Home 3 Ann S \+10\s*$/,
  );
  await expect(dialog(page)).toContainText(/You win on a total of 46 or more.*44 or less/);

  await team('Away 3').click();
  await expect(team('Away 3')).toHaveAttribute('aria-pressed', 'true');
  await expect(shares).toContainText('50% You · 27 pts');
  await expect(dialog(page).getByRole('region', { name: 'After those results' })).toContainText(
    /You win with\s*Away 4/,
  );
  await expectAccessible(page);

  await page.route('**/outlook/**', (route) => route.abort());
  await team('Away 4').click();
  await expect(headline).toHaveText('Those results could not be tried');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(headline).toContainText('You would win');
  await team('Home 4').click();
  await team('Away 7').click();
  await expect(headline).toContainText('It would end level');
  await button(page, 'Reset').click();
  await expect(headline).toHaveText('3 games to go');

  await league.score(games[2], [10, 20]);
  await expect(headline).toContainText(/Ann.* has clinched. You are eliminated/);
});
