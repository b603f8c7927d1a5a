import { SPORT_OF_KIND } from '@drawsheet/contracts';
import type { PoolRecord } from '@drawsheet/contracts';
import { presentLeagueDetail } from '../../league/seasons/present-league';
import { derived } from '../../league/state/derived';
import { manages } from '../../league/state/managers';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/route';
import { iso } from '../../platform/time';
import { presentEntry, unpaidEntriesOf } from '../entries/entries';
import { withdrawalBar } from '../entries/withdraw';
import { placeOf } from '../standings/standings';
import type { Pool } from '../state/pool';
import { currentRound, locksOfRound } from '../state/rounds';
import { hasPicks } from '../state/stored-picks';
import { duesOf } from './due';

const isoOrNull = (instant?: number): string | null =>
  instant === undefined ? null : iso(instant);

const roundsOf = derived((pool: Pool): PoolRecord['rounds'] =>
  pool.weeks.map(({ number, firstDay, lastDay }) => {
    const locks = locksOfRound(pool, number);
    return {
      round: number,
      date_start: firstDay,
      date_end: lastDay,
      games: locks.length,
      first_lock: isoOrNull(locks[0]),
      next_lock: isoOrNull(locks.find((at) => at > pool.now)),
    };
  }),
);

export async function presentPool(db: Db, pool: Pool, caller: Caller): Promise<PoolRecord> {
  const unpaid = unpaidEntriesOf(pool, caller.id).map((entry) => ({ entry, due: null }));
  const own = [...(await duesOf(db, pool, caller.id)), ...unpaid].map(({ entry, due }) => ({
    ...presentEntry(pool, entry),
    ...(pool.entries.has(entry.id) ? placeOf(pool, entry.id) : { position: 0, standing: null }),
    can_withdraw: withdrawalBar(pool, entry) === null,
    due: due && { round: due.round, locks_at: iso(due.locksAt), summary: due.summary },
  }));
  return {
    ...pool.rules.describe?.(pool),
    ...presentLeagueDetail(pool),
    sport: SPORT_OF_KIND[pool.kind],
    settings: { ...pool.poolSettings },
    settings_locked: await hasPicks(db, pool.id),
    time_zone: pool.settings.time_zone,
    price_cents: pool.offer.conference_cents,
    now: iso(pool.now),
    version: pool.version,
    is_stopped: pool.stoppedAt !== null,
    picks_are_public: pool.rules.isPublic === true,
    rounds: roundsOf(pool),
    current_round: currentRound(pool),
    entry_limit: pool.rules.entryLimit(pool.poolSettings),
    entry_bar: pool.stoppedAt === null ? pool.rules.entryBar(pool) : 'This pool has been stopped',
    entry_count: pool.entries.size,
    is_manager: manages(caller, pool),
    own_entries: own,
  };
}
