import { marksOf } from '@drawsheet/rules';
import type { PicksReceipt } from '@drawsheet/rules';
import { batches } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import { hashedText } from '../picks/receipt';
import type { Pool } from '../state/pool';
import { isWhollyLocked } from '../state/rounds';
import { storedPicks } from '../state/stored-picks';
import type { PicksRow } from '../state/tables';

type Reader = () => Promise<PicksReceipt[]>;

/** The text is given only if all that it holds can be seen anyway. */
function standingReceipt(pool: Pool, row: PicksRow): PicksReceipt {
  const { entry_id: entry, round, saved_at: savedAt, hash, content } = row;
  const shown = pool.picks.get(round)?.get(entry);
  const isAllShown = marksOf(shown).length === marksOf(JSON.parse(content) as object).length;
  return { entry, round, savedAt, hash, ...(isAllShown && { text: hashedText(row) }) };
}

async function standingIn(db: Db, pool: Pool, round: number, size: number): Promise<Reader[]> {
  const entries = await db
    .selectFrom('pool_picks')
    .select('entry_id')
    .where((row) => row.and({ league_id: pool.id, round }))
    .orderBy('entry_id')
    .execute();
  return Array.from(batches(entries, size), (some) => async () => {
    const ids = some.map(({ entry_id }) => entry_id);
    const stored = await storedPicks(db, ids, [round]);
    return ids.flatMap((id) => stored.get(id) ?? []).map((row) => standingReceipt(pool, row));
  });
}

async function replacedIn(db: Db, pool: Pool, round: number, size: number): Promise<Reader[]> {
  const all = db.selectFrom('replaced_picks').orderBy('id');
  const saves = await all
    .select('id')
    .where((row) => row.and({ league_id: pool.id, round }))
    .execute();
  return Array.from(batches(saves, size), (some) => async () => {
    const ids = some.map(({ id }) => id);
    const rows = await all
      .select(['entry_id as entry', 'round', 'saved_at as savedAt', 'hash', 'replaced_at', 'cause'])
      .where('id', 'in', ids)
      .execute();
    return rows.map(({ replaced_at: at, cause, ...row }) => ({ ...row, replaced: { at, cause } }));
  });
}

/** The receipts of the rounds that have wholly locked. Each reader gives at most `size` of them. */
export async function* receiptReaders(db: Db, pool: Pool, size: number): AsyncGenerator<Reader> {
  for (const { number } of pool.weeks.filter((round) => isWhollyLocked(pool, round.number))) {
    yield* await standingIn(db, pool, number, size);
    yield* await replacedIn(db, pool, number, size);
  }
}
