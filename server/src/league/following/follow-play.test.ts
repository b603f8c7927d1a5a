import { HOUR, MINUTE, iso } from '../../platform/time';
import { stageLeague, stagePool, stageWeek, startTestServer } from '../../testing';
import { commitsIn, intercepting } from '../../testing/faults/statements';
import { LoopbackFeed, scoreboardEvent } from '../../testing/feed';
import { watchLeague } from '../../testing/watch-league';
import { raiseVersion } from '../state/headers';
import { pollFeeds } from './poll-feeds';

// Two leagues and a weekly pool, which all play the same two games.

const feed = new LoopbackFeed();
let server, leagues, pool, cy, kickoff;

beforeAll(async () => {
  await feed.start();
  server = await startTestServer({ SCORE_FEED_URL: feed.url });
  const { league, ann, bob, games } = await stageWeek(server, 'cfl');
  const other = await stageLeague(server, 'cfl', [ann, bob]);
  await other.addSheet();
  await other.pair(ann, bob);
  leagues = [league, other];
  for (const each of leagues) await Promise.all([each.saveCard(ann), each.saveCard(bob, 'away')]);
  kickoff = Date.parse(games[0].date_time);
  pool = await stagePool(server, 'weekly', { sport: 'college' });
  const played = await pool.addGames(2, { kickoff: iso(kickoff) });
  cy = await pool.enter('Cy');
  await pool.enter(ann);
  await cy.save({
    round: 1,
    picks: played.map(({ id, home_team }) => ({ game: id, team: home_team.id })),
  });
  for (const { manager } of [...leagues, pool])
    await manager.switchFeed({ body: { enabled: true } });
  await server.travelTo(kickoff - HOUR);
  report(['SCHEDULED'], ['SCHEDULED']);
  await league.manager.checkFeed();
  await server.travelTo(kickoff + MINUTE);
  await poll(['IN_PROGRESS'], ['IN_PROGRESS']);
});
afterAll(() => feed.stop());

function report(...games) {
  feed.events = games.map(([status, score = 0, more], at) =>
    scoreboardEvent({
      id: at + 1,
      date: iso(kickoff),
      status,
      away: `Away ${at + 1}`,
      home: { name: `Home ${at + 1}`, score },
      ...more,
    }),
  );
}

/** Gives the statements that it took. */
async function poll(...games) {
  report(...games);
  await server.travelTo(server.now() + MINUTE);
  const sent = [];
  await intercepting(
    server.services.db,
    (sql) => sent.push(sql),
    () => pollFeeds.run(server.services, null),
  );
  return sent;
}

const writesToGames = (sent) => commitsIn(sent).filter((tables) => tables.includes('games'));

async function shownBy(world) {
  const on = (kind, { id }) => world.admin.in({ kind, league: id });
  const ofLeagues = leagues.map((league) =>
    Promise.all([on('cfl', league).gamesOfWeek(), on('cfl', league).listMatches()]),
  );
  const { id } = pool;
  const ofPool = [on('cfl', pool).listPoolGames({ id }), on('cfl', pool).poolStandings({ id })];
  return Promise.all([...ofLeagues, ...ofPool]);
}

test('points reach every league in one commit, no server loads one again, and all show what is stored', async () => {
  const other = await server.another();
  await Promise.all([server, other].map(shownBy));
  await poll(['IN_PROGRESS'], ['IN_PROGRESS', 3]);
  const sent = await poll(['IN_PROGRESS', 7, { period: 2, clock: 90 }], ['IN_PROGRESS', 3]);
  let shown, elsewhere;
  await intercepting(
    server.services.db,
    (sql) => sent.push(sql),
    async () => ([shown, elsewhere] = await Promise.all([server, other].map(shownBy))),
  );
  expect(writesToGames(sent)).toHaveLength(1);
  expect(sent.filter((sql) => /from "(weeks|cards|overtime_rounds)"/.test(sql))).toEqual([]);
  expect(shown[0][0][0]).toMatchObject({ score_home: 7, period: 2, clock: 90 });
  const stored = await shownBy(await server.another());
  expect([shown, elsewhere]).toEqual([stored, stored]);
});

test('a league that another server has changed takes the score the long way, and keeps a ruling', async () => {
  const [{ id }] = await leagues[1].manager.gamesOfWeek();
  const elsewhere = (await server.another()).admin.in({ kind: 'cfl', league: leagues[1].id });
  await elsewhere.updateGame({ id, body: { status: 'live', score_home: 3 } });
  const { eventsOn } = feed;
  feed.eventsOn = (day) => {
    feed.eventsOn = eventsOn;
    void raiseVersion(server.services.db, leagues[0].id, 'games');
    return eventsOn(day);
  };
  await poll(['IN_PROGRESS', 14], ['IN_PROGRESS', 6]);
  const shown = await shownBy(server);
  const scoresIn = (games) => games.slice(0, 2).map(({ score_home }) => score_home);
  expect([shown[0][0], shown[1][0], shown[2].items].map(scoresIn)).toEqual([
    [14, 6],
    [3, 6],
    [14, 6],
  ]);
  expect(shown).toEqual(await shownBy(await server.another()));
});

test("a final is scored, and a pool's event has its standings and says when the round ends", async () => {
  const origin = await server.app.listen({ host: '127.0.0.1', port: 0 });
  const next = await watchLeague(origin, { kind: 'cfl', id: pool.id }, cy.actor);
  await next();
  expect(writesToGames(await poll(['FINAL', 14], ['IN_PROGRESS', 6]))[0]).toContain('leagues');
  const [{ standing, position }] = (await cy.api.getPool({ id: pool.id })).own_entries;
  expect(standing.points).toBe(1);
  expect(await next()).toMatchObject({
    finals: [pool.games[0].id],
    top_entries: await pool.standings(),
    own_entries: [{ standing, position }],
    settled: false,
  });
  const shown = await shownBy(server);
  expect(shown[0][1].items[0].player1_weekly_score).toBeGreaterThan(10);
  expect(shown).toEqual(await shownBy(await server.another()));

  await poll(['FINAL', 14], ['FINAL', 6]);
  expect(await next()).toMatchObject({
    finals: [pool.games[1].id],
    top_entries: await pool.standings(),
    settled: true,
  });
});

test('a correction is still logged, league by league', async () => {
  await server.travelTo(server.now() + HOUR);
  await poll(['FINAL', 21], ['FINAL', 6]);
  for (const { manager } of [leagues[0], pool])
    expect((await manager.leagueLog()).items[0].summary).toMatch(/corrected from final 0-14/);
});
