import { openServices } from '../app/open-services';
import { startSignIn } from '../identity/accounts/sign-ins';
import { raiseVersion } from '../league/state/headers';
import { readConfig } from '../platform/config';
import { DAY, HOUR, iso, MINUTE } from '../platform/time';
import { enterCrowd } from './crowd';
import { CrowdedLeague } from './crowded-league';
import { scoreboardEvent } from './feed-stand-ins/loopback-feed';
import type { LoopbackFeed } from './feed-stand-ins/loopback-feed';
import { stageLeague } from './staged-league';
import { stagePool } from './staged-pool';
import type { World } from './world';

/** Game n kicks off in wave n % 3. Every league and pool plays the first twelve. */
export const WAVES = 3;
const PLAYED = 12;

/** One league in this many is a weekly pool. */
const POOL_EVERY = 4;

export interface SiteMember {
  league: number;
  user: number;
  token: string;
  /** In a pool. */
  entry?: number;
}

/** Leagues of these sizes in their first week, which follow the feed. The clock is left before its games. */
export async function stageSite(
  world: World,
  env: Record<string, string | undefined>,
  feed: LoopbackFeed,
  { sizes, games }: { sizes: number[]; games: number },
) {
  const services = await openServices(readConfig(env), () => world.now());
  const { db } = services;
  let users = 0;
  const enter = async (league: { id: number }, size: number) => {
    await enterCrowd(env, league, size, users + 1);
    users += size;
  };

  const crowds: CrowdedLeague[] = [];
  const isPool = (index: number) => index % POOL_EVERY === POOL_EVERY - 1;
  for (const size of sizes.filter((_, index) => !isPool(index))) {
    const staged = await stageLeague(world, 'cfl');
    await enter(staged, size);
    crowds.push(new CrowdedLeague(staged, services));
  }
  for (const crowd of crowds) await crowd.open(1);
  for (const crowd of crowds) await crowd.saveCards();

  const { manager } = crowds[0].staged;
  const start = Date.parse((await manager.gamesOfWeek())[0].date_time);
  const kickoffOf = (game: number) => start + (game % WAVES) * 3 * HOUR;
  for (let n = PLAYED + 1; n <= games; n++) {
    for (const side of ['Away', 'Home'])
      await manager.createTeam({ body: { name: `${side} ${n}`, acronym: `${side[0]}${n}` } });
  }
  /** Has the feed say how each game stands. */
  const report = (stateOf: (game: number) => { status?: string; score?: number }) => {
    feed.events = Array.from({ length: games }, (_, game) => {
      const { status, score } = stateOf(game);
      const [away, home] = [`Away ${game + 1}`, { name: `Home ${game + 1}`, score }];
      return scoreboardEvent({ id: game + 1, date: iso(kickoffOf(game)), status, away, home });
    });
  };
  report(() => ({}));

  const managers = crowds.map(({ staged }) => staged.manager);
  const pools: number[] = [];
  for (const size of sizes.filter((_, index) => isPool(index))) {
    const pool = await stagePool(world, 'weekly', { sport: 'college' });
    for (let game = 0; game < PLAYED; game++) await pool.addGame({ kickoff: iso(kickoffOf(game)) });
    await enter(pool, size);
    const members = db.selectFrom('entries').where('league_id', '=', pool.id);
    await db
      .insertInto('pool_entries')
      .columns(['league_id', 'user_id', 'created_at'])
      .expression(members.select(['league_id', 'user_id', 'created_at']))
      .execute();
    await raiseVersion(db, pool.id, 'everything');
    managers.push(pool.manager);
    pools.push(pool.id);
  }
  await world.travelTo(start - 30 * MINUTE);
  for (const [index, each] of managers.entries()) {
    await each.switchFeed({ body: { enabled: true } });
    if (index === 0) await each.checkFeed();
  }

  /** About this many members, spread evenly over the site or one league, with tokens that last the day. */
  const signIn = (count: number, only?: number) =>
    db.transaction().execute(async (trx) => {
      const rows = await trx
        .selectFrom('entries')
        .innerJoin('users', 'users.id', 'entries.user_id')
        .leftJoin('pool_entries', 'pool_entries.user_id', 'users.id')
        .selectAll('users')
        .select(['entries.league_id as league', 'pool_entries.id as entry'])
        .where('is_superuser', '=', 0)
        .$if(only !== undefined, (all) => all.where('entries.league_id', '=', only))
        .orderBy('users.id')
        .execute();
      const step = Math.max(1, rows.length / count);
      const members: SiteMember[] = [];
      for (let at = 0; at < rows.length; at += step) {
        const { league, entry, ...user } = rows[Math.floor(at)];
        const action = { db: trx, now: start + DAY };
        const { token } = await startSignIn(action, services.accessTokens, user);
        members.push({ league, user: user.id, token, entry: entry ?? undefined });
      }
      return members;
    });

  /** By entry. */
  const savedVersions = async () => {
    const rows = await db.selectFrom('pool_picks').select(['entry_id', 'version']).execute();
    return new Map(rows.map(({ entry_id, version }) => [entry_id, version]));
  };
  const leagues = crowds.map(({ staged }) => staged.id);
  return { leagues, pools, kickoffOf, report, signIn, savedVersions, close: () => db.destroy() };
}
