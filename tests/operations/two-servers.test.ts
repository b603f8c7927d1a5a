import { execFileSync, execSync } from 'node:child_process';
import { join } from 'node:path';
import { LoopbackFeed, scoreboardEvent } from '@drawsheet/server/testing/feed';
import { watchLeague } from '@drawsheet/server/testing/watch-league';
import type { BuiltServer } from '../support/built-server';
import { Actor, expect, stageWeek } from '../support/fixtures';
import { test } from './installs';

const MINUTE = 60_000;
const LEASE = 2 * MINUTE;

/** The same sign-in, sent to another server. It never logs in by itself. */
const through = (server: BuiltServer, { tokens }: Actor) =>
  Object.assign(new Actor(server.transport), { tokens });

test('two servers on one PostgreSQL act as one, through a kill and a restart of the database', async ({
  installs,
}) => {
  const feed = await new LoopbackFeed().start();
  installs.cleanUps.push(() => feed.stop());
  const env = { ...(await installs.postgres()), RATE_LIMITS: 'on', SCORE_FEED_URL: feed.url };
  const [one, two] = await Promise.all([installs.serve(env), installs.serve(env)]);
  const { league, ann, bob, games, match } = await stageWeek(one, 'cfl');
  const travelTo = (instant: number) =>
    Promise.all([one, two].map((each) => each.travelTo(instant)));

  const pollJob = () => {
    const query = "select row_to_json(outbox) from outbox where kind = 'poll-feeds'";
    const psql = join(process.env.TEST_POSTGRES_BIN ?? '', 'psql');
    return JSON.parse(execFileSync(psql, ['-Atc', query, env.DATABASE_URL]).toString());
  };

  await test.step('a token, its rotation and its end hold on both', async () => {
    await ann.logIn();
    const { id } = await league.saveCard(ann);
    expect((await league.as(through(two, ann)).pickForm()).card.id).toBe(id);
    ann.tokens = await two.visitor.api.refreshTokens({ body: ann.tokens });
    await through(one, ann).api.logOut({ body: ann.tokens });
    await expect(league.as(through(two, ann)).pickForm()).rejects.toMatchObject({ status: 401 });
  });

  await test.step('failed logins add up across them', async () => {
    const { email } = await one.signUp('Cal');
    const statuses = [];
    for (let attempt = 0; attempt < 12; attempt++) {
      const { visitor } = attempt % 2 ? one : two;
      statuses.push(
        (await visitor.request('POST', '/login/', { email, password: 'mistyped' })).status,
      );
    }
    expect(statuses).toEqual([...Array(10).fill(400), 429, 429]);
  });

  const annsSide = async (server: BuiltServer) =>
    (await league.as(server.admin).matchup({ id: match.id })).player1;

  await test.step('a change through one is live through the other, and ends what it has cached', async () => {
    expect(await annsSide(two)).toMatchObject({ has_card: true, picks: [] });
    await travelTo(Date.parse(games[0].date_time));
    expect(await annsSide(two)).toMatchObject({ score: 3, pick1: 'Home 1' });
    const next = await watchLeague(two.url, league, bob);
    await next();
    await league.score(games[0], [17, 24]);
    expect((await next()).games[0]).toMatchObject({ status: 'final', score_home: 24 });
    expect(await annsSide(two)).toMatchObject({ score: 3 + 16 });
  });

  await test.step('the job of one that is killed is finished by the other', async () => {
    // Each server's jobs follow its own clock, so only the first finds the poll due.
    await one.travelTo(one.now() + MINUTE);
    await expect.poll(() => pollJob()).toMatchObject({ attempts: 0, run_at: one.now() + 5000 });
    const isAsked = new Promise<void>((resolve) => (feed.fault = () => resolve()));
    await league.manager.switchFeed({ body: { enabled: true } });
    await one.travelTo(one.now() + MINUTE);
    await isAsked;
    await one.stop('SIGKILL');
    expect(pollJob()).toMatchObject({ attempts: 1, run_at: one.now() + LEASE });

    const { date_time: date, away_team, home_team } = games[1];
    const [away, home] = [
      { name: away_team.name, score: 3 },
      { name: home_team.name, score: 10 },
    ];
    feed.events = [scoreboardEvent({ id: 1, date, status: 'FINAL', away, home })];
    feed.fault = undefined;
    await two.travelTo(one.now() + LEASE);
    await expect.poll(async () => (await annsSide(two)).score).toBe(3 + 16 + 13);
  });

  await test.step('they outlive a crash of PostgreSQL, and a stream resumes on the other', async () => {
    const three = await installs.serve(env, two.now());
    const watcher = new Actor(two.transport, bob.id, bob.email, bob.password);
    const { id: lastEvent } = await (await watchLeague(two.url, league, watcher))();
    expect(await annsSide(three)).toMatchObject({ score: 32 });

    execSync(process.env.TEST_POSTGRES_RESTART ?? '', { stdio: 'ignore' });
    for (const server of [two, three]) {
      await expect(async () =>
        expect(await annsSide(server)).toMatchObject({ score: 32 }),
      ).toPass();
    }
    const body = { status: 'final', score_away: 0, score_home: 7 };
    await league.as(two.admin).updateGame({ id: games[2].id, body });
    const resumed = await watchLeague(three.url, league, watcher, { 'last-event-id': lastEvent });
    expect(await resumed()).toMatchObject({ changed: 'anything', games: { 2: { score_home: 7 } } });
    expect(await annsSide(three)).toMatchObject({ score: 32 + 10 });

    const asked = feed.requests.length;
    await three.travelTo(three.now() + 2 * LEASE);
    await expect.poll(() => feed.requests.length).toBeGreaterThan(asked);
  });
});
