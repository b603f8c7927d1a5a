import { enterCrowd } from '@drawsheet/server/testing/crowd';
import { expect, openAs, stageLeague, test } from '../../support/fixtures';
import { holdRequests } from '../../support/hold-requests';
import { AdminScreen } from './testing/admin-screen';

test('paying, placing and pairing players', async ({ page, server }) => {
  const league = await stageLeague(server, 'cfl', ['Ann', 'Bob']);
  await server.signUp('Cy');
  const admin = new AdminScreen(page);
  await openAs(page, server, server.admin, '/general-panel/users');

  await test.step('Manual Pay', async () => {
    const letUsersLoad = await holdRequests(page, '**/shared/users/?limit=1');
    await admin.press('Manual Pay');
    await expect(admin.dialog.getByRole('status')).toBeVisible();
    await expect(admin.dialog.getByRole('button', { name: 'Save' })).toBeHidden();
    letUsersLoad();

    await admin.expectRefusal({
      Sport: 'sport is required',
      League: 'League is required',
      User: 'user is required',
    });
    await expect(admin.dialog).toContainText('Select...');
    await admin.field('User').fill('nobody');
    await expect(page.getByText('No options')).toBeVisible();
    await admin.fill({ Sport: ['Football'], League: ['CFL - 2023'], User: ['Ann Sample'] });
    await admin.expectRefusal({ User: 'Ann Sample has already paid for this league' });
    await admin.expectToast('Ann Sample has already paid for this league');
    await admin.fill({ User: ['Cy Sample', 'cy'], 'Way to play': ['Independent'] });
    await admin.save('payment made');
    const { items } = await league.manager.listPlayers({ query: { search: 'cy' } });
    expect(items).toMatchObject([{ mode_league: 2 }]);
  });

  await test.step('conferences and divisions', async () => {
    await admin.follow('CFL');
    await admin.press('Add conference');
    await admin.expectRefusal({ Name: 'name is required' });
    await admin.fill({ Name: 'Lakes' });
    await admin.save('Conference created successfully');
    await expect(admin.panel('Conferences')).toContainText('no divisions in this conference');

    await admin.press('New division');
    await admin.field('Conference').hover();
    await admin.dialog.locator('.ant-select-clear').click();
    await admin.expectRefusal({ Conference: 'Conference is required', Name: 'Name is required' });
    await admin.fill({ Conference: ['Lakes'], Name: 'Nort' });
    await admin.save('Division created successfully');
    await admin.press('Edit Nort');
    await admin.fill({ Name: 'North' });
    await admin.save('Division updated successfully');

    await admin.press('Add conference');
    await admin.fill({ Name: 'Spare' });
    await admin.save('Conference created successfully');
    await admin.press('Edit Spare');
    await admin.save('Conference updated successfully');
    await admin.press('Delete Spare');
    await admin.save('Conference deleted', 'Delete');

    await admin.press('Assign Ann Sample');
    await admin.fill({ Conference: ['Lakes'], Division: ['North'] });
    await admin.save('successfully assigned division', 'Assign');
    await expect(admin.row('CFL Players', 'Ann')).toContainText('Lakes, North');

    await admin.press('Delete North');
    await admin.press('Delete', admin.dialog);
    await admin.expectToast('North has 1 member. Move them first');
    await admin.press('Cancel');
    await expect(admin.row('Conferences', 'North')).toContainText('1 player');
  });

  await test.step('matches by hand', async () => {
    await admin.press('Pair by hand');
    await admin.expectRefusal({
      'Home player': 'Home player is required',
      'Road player': 'Road player is required',
    });
    await admin.fill({ 'Home player': ['Ann'], 'Road player': ['Bob'] });
    await admin.save('Player Match Created');
    await admin.press('Edit Bob Sample at Ann Sample');
    await admin.fill({ 'Road player': ['Cy'] });
    await admin.save('Player Match Updated');

    await admin.press('Delete Cy Sample at Ann Sample');
    await expect(admin.dialog).toContainText('will have a bye in week 1');
    expect((await league.manager.listMatches()).total).toBe(1);
    await admin.save('Player Match Deleted', 'Delete');
    await expect(admin.panel('CFL Matches')).toContainText('No matches in week 1 yet.');
  });
});

test('with 1,000 players and 900 games, the server searches and pages', async ({
  page,
  server,
}) => {
  const league = await stageLeague(server, 'kfl');
  await league.manager.createConference({ body: { name: 'Coast' } });
  await enterCrowd(server.env, league, 1000);
  await league.manager.generateMatches();
  const games = league.weeks.flatMap(({ date_end }) =>
    Array.from({ length: 75 }, (_, n) => `${date_end},13:00,Away ${n + 1},Home ${n + 1}`),
  );
  await league.manager.importGames({ body: ['Date,Time,Away,Home', ...games].join('\n') });
  const listSizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (/\/(players|users|playermatches|games)\/\?/.test(response.url()))
      listSizes.push(response.json().then((items) => items.length));
  });
  const admin = new AdminScreen(page);
  await openAs(page, server, server.admin, '/general-panel/KFL');

  const players = admin.panel('KFL Players');
  await expect(admin.panel('KFL Matches')).toContainText('1–8 of 500');
  await admin.press('Next page', players);
  await expect(players).toContainText('9–16 of 1,000');
  await expect(players).toContainText('Sample 0016');
  await players.getByLabel('Select this page').check();
  await players.getByLabel('Search players').fill('0987');
  await players.getByLabel('Select Sample 0987').check();
  await admin.press('Assign 9 selected');
  await admin.fill({ Conference: ['Coast'] });
  await admin.save('successfully assigned division', 'Assign');
  await expect(players.getByRole('listitem')).toHaveText([/Sample 0987.*Coast/]);
  await expect(admin.panel('Conferences')).toContainText('9 players in all');

  await players.getByLabel('Search players').fill('nobody');
  await expect(players).toContainText('No players match “nobody”.');

  await expect(admin.panel('KFL Games')).toContainText('1–16 of 75');
  await admin.choose(admin.panel('KFL Games').getByLabel('Filter by week'), 'All weeks');
  await expect(admin.panel('KFL Games')).toContainText('1–16 of 900');

  await admin.press('Manual Pay');
  await admin.fill({ User: ['Sample 0999', '0999'] });
  await expect(admin.dialog).toContainText('1,000 paid players');
  expect(Math.max(...(await Promise.all(listSizes)))).toBe(20);
});
