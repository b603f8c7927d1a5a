import {
  expect,
  expectAccessible,
  finishRound,
  openAs,
  PHONE,
  QUARTERS,
  stageLeague,
  stageWeek,
  test,
} from '../../support/fixtures';
import { AdminScreen } from '../admin/testing/admin-screen';
import { button, dialog, fillIn, homeTeams } from './pick-steps';

const EXACT = [...QUARTERS.quarters_away, ...QUARTERS.quarters_home];
const region = (page, name) => page.getByRole('region', { name, exact: true });

test('a bowl card is played, and the final comes down to coin flips', async ({ page, server }) => {
  const league = await stageLeague(server, 'cfl', ['Ann', 'Bob']);
  await league.lock(13);
  const admin = new AdminScreen(page);
  await openAs(page, server, server.admin, `/general-panel/CFL/postseason?league=${league.id}`);
  await expect(admin.panel('Next round')).toContainText(
    'Week 17: Final. Ready to pair: 1 new match',
  );
  await admin.press('Pair week 17');
  await admin.save('Paired week 17 (Final): 1 match.', 'Pair');
  await expect(admin.panel('Next round')).toContainText('1 match is undecided');

  await server.travelTo(Date.parse((await league.week(17)).pick_window) - 3_600_000);
  const quarterGame = (await league.addSheet(17)).at(-1);
  const [{ player1 }] = (await league.manager.listMatches({ query: { week: 17 } })).items;
  const [home, road] = league.players.toSorted((player) => (player.id === player1.id ? -1 : 1));
  await league.saveCard(road, 'home', { quarters: EXACT });

  await page.setViewportSize(PHONE);
  await openAs(page, server, home, `/cfl/${league.id}`);
  await expect(page.getByRole('main')).toContainText('You are in the playoffs');
  await button(page, 'Add picks').click();
  await fillIn(page, homeTeams(1, 2, 3, 4, 5, 6, 11), '40');
  await button(page, 'Save picks').click();
  await expect(dialog(page).getByLabel(`${quarterGame.away_team.name}, 1st quarter`)).toBeFocused();
  await expectAccessible(page);
  for (const guess of EXACT) {
    await page.keyboard.type(String(guess));
    await page.keyboard.press('Tab');
  }
  await button(page, 'Save picks').click();
  await expect(region(page, 'PICKS')).toContainText(/7 – 3 – 0 – 7.*0 – 14 – 7 – 3/);

  await finishRound(league, 17);
  await openAs(page, server, home, `/cfl/${league.id}`);
  const flips = region(page, 'Coin flips');
  await expect(flips).toContainText(/Due.*23 hrs 59 min left/);
  await flips.getByRole('radiogroup', { name: 'Flip 2' }).getByLabel('Tails').check();
  await expectAccessible(page);
  await button(page, 'Make my calls').click();
  await expect(flips).toContainText('You called heads, tails, heads');

  const [{ match }] = (await league.as(road).myOvertime()).coin_flips;
  await league.as(road).callCoinFlips({ id: match.id, body: { calls: ['tails', 'tails'] } });
  const { champion } = await league.as(road).postseason();
  await page.getByRole('link', { name: 'See the bracket' }).click();
  await expect(page.getByText(`Champion ${champion.first_name}`)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Final Coin flips/i }).click();
  await expect(dialog(page)).toContainText(
    new RegExp(`${champion.first_name} \\w wins the best of five coin flips`),
  );
  const row = (name) => dialog(page).getByRole('row', { name });
  await expect(row(/^Flip 2/)).toContainText('Called tails');
  await expect(row(/^Total/)).toContainText(
    /Picks 55 Home bonus \+3 Quarter scores \+56 Score 114.*Perfect road card \+3.*Score 114/,
  );
  await expect(row(/^Quarter points/).getByRole('cell')).toHaveText(['56', '56']);
  await expectAccessible(page);
});

test('a manager opens overtime, rules on a player and stops the season', async ({
  page,
  server,
}) => {
  const { league, ann, bob } = await stageWeek(server, 'kfl');
  for (const player of [ann, bob]) await league.saveCard(player);
  await league.lock();
  await league.finish();
  const [away_team, home_team] = league.teams.map(({ id }) => id);
  await league.manager.createGame({
    body: { type: null, week: 2, date_time: '2023-09-17T13:00', home_team, away_team },
  });
  const admin = new AdminScreen(page);
  const desk = `/general-panel/KFL/postseason?league=${league.id}`;

  await openAs(page, server, server.admin, desk);
  await expect(admin.panel('Overtime')).toContainText('Needs you to open an overtime round');
  await admin.press('Open a round');
  await admin.fill({ Game: ['Away 1 at Home 1'], 'Guesses close': '2023-09-18T12:00' });
  await admin.expectRefusal({ 'Guesses close': 'The deadline must not be after' }, 'Open round');
  await admin.fill({ 'Guesses close': '' });
  await admin.save('Overtime round opened for 1 match', 'Open round');

  await openAs(page, server, ann, `/kfl/${league.id}`);
  await page.getByLabel('Points for Home 1').fill('24');
  await button(page, 'Send guess').click();
  await expect(button(page, 'Change guess')).toBeVisible();

  await openAs(page, server, server.admin, desk);
  await expect(admin.panel('Overtime')).toContainText('1 of 2 guesses in');
  await admin.press('New ruling');
  await admin.fill({ Player: ['Bob'], Reason: 'Shared his picks' });
  await admin.field('Fined').check();
  await admin.save('Ruling saved');
  await expect(admin.row('Discipline', 'Bob')).toContainText('Fined');

  await admin.press('Stop the season');
  await admin.fill({ Reason: 'The games are off' });
  await admin.save(/no prizes, and 1 refund due/, 'Stop for good');
  await admin.expectUsable();
  await admin.press('Settle by recorded draw');
  await admin.save('The level matches are settled by recorded draw.', 'Draw');
  await expect(admin.panel('Next round')).toContainText('The season was stopped.');
});
