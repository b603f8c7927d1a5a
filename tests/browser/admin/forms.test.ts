import { expect, openAs, stageLeague, stageSeason, test } from '../../support/fixtures';
import { AdminScreen } from './testing/admin-screen';

test('seasons and weeks', async ({ page, server }) => {
  const admin = new AdminScreen(page);
  await openAs(page, server, server.admin, '/general-panel/');

  await test.step('the first season', async () => {
    await expect(admin.panel('Set up the league')).toContainText('Next: create a season');
    await admin.press('New season');
    await admin.expectRefusal({
      Title: 'Season title is required',
      Type: 'type of season is required',
      'Start date': 'start date is required',
      'End date': 'end date is required',
    });
    await admin.fill({
      Title: 'Autumn',
      Type: 'Regular',
      'Start date': '2023-09-04',
      'End date': '2023-01-08',
    });
    await admin.expectRefusal({ 'End date': 'The end date must not be before the start date' });
    await admin.fill({ 'End date': '2024-01-08' });
    await admin.save('Season Created!');
    await expect(page).toHaveURL(/\/general-panel\/CFL\?league=1$/);

    await admin.press('Edit Autumn');
    await admin.fill({ Title: 'Fall' });
    await admin.save('Season Updated!');
    await expect(admin.row('Seasons', 'Fall')).toContainText('CURRENT');
  });

  await test.step('a week by hand, and the rest at once', async () => {
    await admin.press('New week');
    await admin.expectRefusal({
      'Week number': 'Week number is required',
      'Pick window closes': 'Pick window is required',
      'Week start': 'Week start is required',
      'Week end': 'Week end is required',
    });
    await admin.fill({
      'Week number': '1',
      'Week start': '2023-09-04',
      'Week end': '2023-09-10',
      'Pick window closes': '2023-09-07T17:00',
    });
    await admin.save('Week created successfully');
    await admin.press('Lay out weeks');
    await admin.fill({ 'A day in week 1': '' });
    await admin.expectRefusal({ 'A day in week 1': 'First day is required' }, 'Lay out');
    await admin.fill({ 'A day in week 1': '2023-09-06' });
    await expect(admin.dialog).toContainText('Week 1 is Sep 4 – 10, 2023');
    await admin.save('12 weeks laid out', 'Lay out');

    await admin.menu('week 2', 'Delete');
    await admin.save('Week deleted', 'Delete');
    await expect(admin.row('Weeks', 'Week 2')).toBeHidden();
  });

  await test.step('a week that locks with no card can be reopened', async () => {
    await admin.press('Close Pick Window');
    await expect(admin.dialog).toContainText('No card is in, so the week would be no contest');
    await admin.save(/^The pick window of week 1 is closed/, 'Close it now');
    await expect(admin.row('Weeks', 'Week 1')).toContainText('No contest');
    await admin.menu('week 1', 'Reopen');
    await admin.save('Week updated successfully', 'Reopen');
    await expect(admin.row('Weeks', 'Week 1')).toContainText('Open');
  });

  await test.step('the address keeps the chosen league', async () => {
    await stageSeason(server, 'cfl', 2024);
    await page.reload();
    await admin.choose(page.getByLabel('Switch league'), 'CFL 2024');
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('CFL 2024');
    await expect(admin.row('Weeks', 'Week 1')).toContainText('2024');
  });
});

test.describe('far from the league', () => {
  test.use({ timezoneId: 'Asia/Tokyo' });

  test('teams, games and deadlines, on the clock of the league', async ({ page, server }) => {
    const league = await stageLeague(server, 'kfl');
    const admin = new AdminScreen(page);
    await openAs(page, server, server.admin, '/general-panel/KFL');

    await admin.menu('week 1', 'Edit');
    await expect(admin.field('Pick window closes')).toHaveValue('2023-09-07T19:00');
    await expect(admin.dialog).toContainText('America/New York');
    await admin.fill({ 'Pick window closes': '2023-09-07T21:00' });
    await admin.save('Week updated successfully');
    expect((await league.week(1)).pick_window).toMatch(/^2023-09-08T01:00/);

    await admin.press('New team');
    await admin.fill({ Name: '  ' });
    await admin.expectRefusal({ Name: 'Name is required' });
    await admin.fill({ Name: 'Away 1' });
    await admin.expectRefusal({ Name: 'There is already a team named Away 1' });
    await admin.fill({ Name: 'Aardvarks' });
    await admin.save('Team created successfully');
    await admin.press('Edit Aardvarks');
    await admin.fill({ 'Acronym (optional)': 'AAR' });
    await admin.save('Team updated successfully');
    await expect(admin.row('KFL Teams', 'Aardvarks')).toContainText('AAR');

    await admin.press('New game');
    await admin.expectRefusal({
      'Game date': 'Game date is required',
      'Home team': 'Home team is required',
      'Away team': 'Away Team is required',
      Type: 'Game type is required',
    });
    await admin.fill({
      'Away team': ['Aardvarks'],
      'Home team': ['Home 9', 'home 9'],
      'Game date': '2023-07-04T20:20',
      Type: ['Mandatory'],
    });
    await admin.expectRefusal({ 'Game date': 'No week holds Jul 4, 2023' });
    await admin.expectToast(/^No week holds Jul 4, 2023/);
    await admin.fill({ 'Game date': '2023-09-07T20:20' });
    await admin.save('Successfully Created Game');
    await admin.expectWarning('Kicks off before the deadline');
    const game = admin.row('KFL Games', 'Thu, Sep 7, 8:20 PM EDT');
    await expect(game).toContainText('Scheduled');
    await expect(admin.panel('KFL Games')).toContainText('The sheet allows no card');

    // A score entered elsewhere while the form is open must survive its save.
    await admin.menu('Aardvarks at Home 9', 'Edit');
    await league.score({ id: 1 }, [21, 20]);
    await admin.fill({ 'Game date': '2023-09-10T13:00' });
    await admin.save('Game Successfully Updated');
    expect(await league.manager.gamesOfWeek()).toMatchObject([
      { status: 'final', score_away: 21, date_time: expect.stringMatching(/^2023-09-10T17:00/) },
    ]);

    await admin.menu('Aardvarks at Home 9', 'Delete');
    await admin.save('Game deleted', 'Delete');
    await expect(admin.panel('KFL Games')).toContainText('No games in week 1 yet');
  });
});
