import { setImmediate as nextTurn } from 'node:timers/promises';
import { digestSubject, lockText, marksOf, signedLine } from '@drawsheet/rules';
import type { PoolSeal, Signer } from '@drawsheet/rules';
import { batches } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import { sha256 } from '../../platform/secrets';
import { isLocked } from '../state/pool';
import type { Pool } from '../state/pool';
import { gamesOfRound } from '../state/rounds';
import { hasPicks } from '../state/stored-picks';

/** So that a large pool's digest keeps no arrival from being noted. */
const ENTRIES_A_TURN = 200;

export type Digest = Omit<PoolSeal, 'picks'>;

/** In order. */
export async function digestsOf(db: Db, pool: number): Promise<Digest[]> {
  const rows = await db
    .selectFrom('pool_seals')
    .select(['number', 'round', 'games', 'digest', 'sealed_at as sealedAt'])
    .where('league_id', '=', pool)
    .orderBy('number')
    .execute();
  return rows.map((row) => ({ ...row, games: JSON.parse(row.games) as number[] }));
}

/** What each of a round's seals covers. */
async function sealedPicks(db: Db, pool: number, round: number): Promise<PoolSeal['picks'][]> {
  const rows = await db
    .selectFrom('pool_seals')
    .select('picks')
    .where((row) => row.and({ league_id: pool, round }))
    .execute();
  return rows.map(({ picks }) => JSON.parse(picks) as PoolSeal['picks']);
}

export interface Unsealed {
  round: number;
  games: number[];
}

/** A lock that came before any pick can still be undone, so it is not among them. */
export async function unsealedLocks(db: Db, pool: Pool): Promise<Unsealed[]> {
  const digests = await digestsOf(db, pool.id);
  const unsealed: Unsealed[] = [];
  for (const { number: round } of pool.weeks) {
    const sealed = digests.flatMap((each) => (each.round === round ? each.games : []));
    const games = gamesOfRound(pool, round)
      .map(({ id }) => id)
      .filter((id) => isLocked(pool, id) && !sealed.includes(id));
    if (games.length > 0 && (await hasPicks(db, pool.id, round))) unsealed.push({ round, games });
  }
  return unsealed;
}

/** With entries that do not play just now, so that none can come back with other picks. */
async function newlyLocked(db: Db, pool: Pool, round: number): Promise<PoolSeal['picks']> {
  const earlier = (await sealedPicks(db, pool.id, round)).map((picks) => new Map(picks));
  const rows = await db
    .selectFrom('pool_picks')
    .select(['entry_id', 'content'])
    .where((row) => row.and({ league_id: pool.id, round }))
    .orderBy('entry_id')
    .execute();
  const added: [entry: number, marks: string[]][] = [];
  for (const batch of batches(rows, ENTRIES_A_TURN)) {
    for (const { entry_id: entry, content } of batch) {
      const sealed = new Set(earlier.flatMap((picks) => picks.get(entry) ?? []));
      const locked = pool.rules.lockedPart(pool, round, JSON.parse(content) as object);
      const marks = marksOf(locked).filter((mark) => !sealed.has(mark));
      if (marks.length > 0) added.push([entry, marks]);
    }
    await nextTurn();
  }
  return added;
}

/** Stores what has locked, for good. The caller has the exclusive hold that waits for saves. */
export async function seal(db: Db, pool: Pool, { round, games }: Unsealed): Promise<Digest> {
  const last = (await digestsOf(db, pool.id)).at(-1);
  const number = (last?.number ?? 0) + 1;
  const picks = await newlyLocked(db, pool, round);
  const digest = sha256(lockText(pool.id, { number, round, games, picks }, last?.digest));
  await db
    .insertInto('pool_seals')
    .values({
      league_id: pool.id,
      number,
      round,
      games: JSON.stringify(games),
      picks: JSON.stringify(picks),
      digest,
      sealed_at: pool.now,
    })
    .execute();
  return { number, round, games, digest, sealedAt: pool.now };
}

export function signedDigest(pool: Pool, sealed: Digest, signer: Signer): string {
  const { number, round: week, sealedAt: savedAt, digest: hash } = sealed;
  const subject = digestSubject(number);
  return signedLine({ league: pool.id, week, subject, player: null, savedAt, hash }, signer);
}
