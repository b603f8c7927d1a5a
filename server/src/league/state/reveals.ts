import { setTimeout as pause } from 'node:timers/promises';
import type { Instant } from '@drawsheet/rules';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { Arrival } from '../../platform/arrivals';
import { isPostgres } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import { HOUR, SECOND } from '../../platform/time';
import { leagueVersion, raiseVersion } from './headers';
import type { League } from './league';
import { firstAfter } from './moments';

// No server takes a league past a deadline until that is recorded here, and none takes it back.

/** A deadline further ahead than this was passed by a broken clock, not by a fast one. */
export const FURTHEST_SKEW = HOUR;

/** Covers the rounding of the database's clock. */
const MARGIN_MS = 2;

const CLOCK_READINGS = 3;

const RUSH = { lasts: 5 * SECOND, lullMs: 250, mostLooks: 12 };

const databaseClock = (db: Db): RawBuilder<number> =>
  isPostgres(db)
    ? sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`
    : sql`cast(unixepoch('subsec') * 1000 as integer)`;

/** The last deadline that any server has passed, or 0. */
export async function revealedThrough(db: Db, league: number): Promise<Instant> {
  const { last } = await db
    .selectFrom('reveals')
    .select(({ fn }) => fn.max<number | null>('deadline').as('last'))
    .where('league_id', '=', league)
    .executeTakeFirstOrThrow();
  return last ?? 0;
}

/** The clock's time, but not before a recorded reveal, and short of any deadline that has none. */
export async function leagueTime(
  db: Db,
  league: number,
  now: Instant,
  deadlines: readonly Instant[],
): Promise<Instant> {
  const revealed = await revealedThrough(db, league);
  if (revealed <= now + FURTHEST_SKEW) {
    return Math.min(Math.max(now, revealed), firstAfter(deadlines, revealed) - 1);
  }
  await db
    .deleteFrom('reveals')
    .where('league_id', '=', league)
    .where('deadline', '>', now + FURTHEST_SKEW)
    .execute();
  return leagueTime(db, league, now, deadlines);
}

/** Saves may still be queued on other servers. If a rush is on, this waits a few seconds for its end. */
export async function awaitLull(db: Db, league: League, deadline: Instant): Promise<void> {
  for (let looks = 0, before = 0; looks < RUSH.mostLooks; looks++) {
    const saves = await league.contest.locks.savesSince(
      db,
      league,
      deadline,
      deadline - RUSH.lasts,
    );
    if (saves === before) return;
    before = saves;
    await pause(RUSH.lullMs);
  }
}

/** The exclusive hold waits for saves that are being committed. The new version tells every server. */
export async function recordReveal(trx: Db, league: number, deadline: Instant): Promise<void> {
  await leagueVersion(trx, league, 'exclusive');
  if ((await revealedThrough(trx, league)) >= deadline) return;
  await trx
    .insertInto('reveals')
    .values({ league_id: league, deadline, recorded_at: databaseClock(trx) })
    .execute();
  await raiseVersion(trx, league, 'games');
}

/**
 * By deadline, when each later reveal was recorded, on `performance.now()`. A pause before the
 * database answers makes a reading too early, and none is ever too late, so the latest is the best.
 */
async function ticksOfReveals(
  db: Db,
  league: number,
  after: Instant,
): Promise<Map<Instant, number>> {
  const ages = db
    .selectFrom('reveals')
    .select((row) => ['deadline', row(databaseClock(db), '-', row.ref('recorded_at')).as('age')])
    .where('league_id', '=', league)
    .where('deadline', '>', after);
  const ticks = new Map<Instant, number>();
  for (let reading = 0; reading < CLOCK_READINGS; reading++) {
    const asked = performance.now();
    for (const { deadline, age } of await ages.execute())
      ticks.set(deadline, Math.max(asked - age, ticks.get(deadline) ?? -Infinity));
  }
  return ticks;
}

/**
 * The instant at which each request is judged: that of its arrival, or the deadline of a reveal that
 * came before it. One that was queued before the reveal counts until the league's next digest is out.
 */
export async function instantsOfJudging(
  db: Db,
  league: League,
  arrivals: readonly Arrival[],
): Promise<(arrival: Arrival) => Instant> {
  const first = Math.min(...arrivals.map(({ at }) => at));
  if (first >= league.revealedThrough) return ({ at }) => at;
  const recorded = await ticksOfReveals(db, league.id, first);
  const sealedAt = await league.contest.locks.lastSealedAt(db, league.id);
  return (arrival) => {
    const missed = [...recorded].flatMap(([deadline, tick]) =>
      deadline <= sealedAt || arrival.tick >= tick - MARGIN_MS ? deadline : [],
    );
    return Math.max(arrival.at, ...missed);
  };
}
