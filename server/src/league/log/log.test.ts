import { stageWeek, startTestServer } from '../../testing';

let server, league, ann, bob;
beforeAll(async () => {
  server = await startTestServer();
  ({ league, ann, bob } = await stageWeek(server, 'cfl'));
  for (const { home_team, away_team } of await league.manager.gamesOfWeek()) {
    const teams = { home_team: away_team.id, away_team: home_team.id };
    await league.manager.createGame({
      body: { ...teams, type: null, date_time: '2023-09-16T13:00' },
    });
  }
  await league.manager.setDiscipline({
    userId: bob.id,
    body: { fined: true, reason: 'ÉCHANGE of picks' },
  });
});

const search = async (search, api = league.manager) =>
  (await api.leagueLog({ query: { search } })).items.map(({ action }) => action);

test('pages follow one another, newest first, with or without a search', async () => {
  for (const query of [{}, { search: 'added week' }]) {
    const { items, total } = await league.manager.leagueLog({ query });
    expect(items.map(({ id }) => id)).toEqual(items.map(({ id }) => id).sort((a, b) => b - a));
    const page = await league.manager.leagueLog({ query: { ...query, limit: 5, offset: 5 } });
    expect(page).toEqual({ items: items.slice(5, 10), total });
    expect(page.items).toHaveLength(5);
  }
});

test("a search reads today's names, the manager's too, in any letter case", async () => {
  expect(await search('BOB échange')).toEqual(['discipline.set']);
  const { first_name } = (await league.manager.leagueLog()).items[0].actor;
  expect(await search(`${first_name} échange`)).toEqual(['discipline.set']);
  expect(await search('<@')).toEqual([]);

  const profile = {
    first_name: 'Robert',
    last_name: 'Sample',
    username: 'bob',
    birthdate: '1990-01-01',
    email: bob.email,
  };
  await bob.api.updateProfile({ userId: bob.id, body: profile });
  expect(await search('robert échange')).toEqual(['discipline.set']);
});

test('a player reads the rulings of their own league, and nothing else', async () => {
  expect(await search('added week')).not.toEqual([]);
  expect(await search('added week', league.as(ann))).toEqual([]);
  expect(await search(undefined, league.as(ann))).toEqual(['discipline.set', 'match.create']);
  await expect(ann.api.siteLog()).rejects.toMatchObject({ status: 403 });
  await expect(league.as(await server.signUp('Eve')).leagueLog()).rejects.toMatchObject({
    status: 403,
  });
});

test('the database refuses to edit or remove an entry', async () => {
  const { db } = server.services;
  const before = await league.manager.leagueLog();
  await expect(db.updateTable('audit_log').set({ summary: '' }).execute()).rejects.toMatchObject({
    message: expect.stringContaining('append'),
  });
  await expect(db.deleteFrom('audit_log').execute()).rejects.toMatchObject({
    message: expect.stringContaining('append'),
  });
  expect(await league.manager.leagueLog()).toEqual(before);
});

test("text that looks like a mention stays text, and draws out nobody's name", async () => {
  const name = `<@${ann.id}>`;
  await league.manager.createConference({ body: { name } });
  expect((await league.manager.leagueLog()).items[0].summary).toContain(name);
});
