import { text } from 'node:stream/consumers';
import { schemas } from '@drawsheet/contracts/schemas';
import { POOL_FILE_FORMAT } from '@drawsheet/rules';
import type { PoolFile } from '@drawsheet/rules';
import { mergesOf } from '../../league/receipts/merges';
import { signerOf } from '../../league/receipts/signer';
import { leagueHeader } from '../../league/state/headers';
import type { Services } from '../../league/state/services';
import { batches } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import { listField } from '../../platform/http/serialized';
import { certain } from '../../platform/refusal';
import { standingsOf } from '../standings/standings';
import { readPool } from '../state/open-pool';
import { isLocked } from '../state/pool';
import type { Pool } from '../state/pool';
import { receiptReaders } from './locked-receipts';
import { digestsOf } from './seals';

const ITEMS_A_PIECE = 200;

/** The lists that grow with the entries. */
const LONG = ['entries', 'picks', 'receipts', 'seals', 'standings'] as const;

class PoolChanged extends Error {}

async function headOf(db: Db, pool: Pool): Promise<Omit<PoolFile, (typeof LONG)[number]>> {
  const { id, format, kind, title, poolSettings: settings, stoppedAt, wasCalledOff } = pool;
  const priceCents = pool.offer.conference_cents;
  const games = [...pool.games.values()];
  const playing = new Set(games.flatMap(({ homeTeam, awayTeam }) => [homeTeam, awayTeam]));
  const merges = await mergesOf(db, kind);
  // From the last merge back, since a team may have been merged twice.
  const related = new Set(playing);
  for (const { from, into } of merges.toReversed()) if (related.has(into)) related.add(from);
  return {
    format: POOL_FILE_FORMAT,
    pool: { id, format, kind, title, settings, priceCents, stoppedAt, wasCalledOff },
    exportedAt: pool.now,
    publicKey: (await signerOf(db)).publicKey,
    teams: [...pool.teams.values()],
    merges: merges.filter(({ into }) => related.has(into)),
    rounds: pool.weeks,
    games: games.map((game) => ({ ...game, locksAt: certain(pool.locks.get(game.id), 'a lock') })),
    own: pool.rules.ownInFile?.write(pool),
  };
}

function* lockedPicks(pool: Pool): Generator<PoolFile['picks'][number][]> {
  for (const [round, sheets] of pool.picks)
    for (const some of batches([...sheets], ITEMS_A_PIECE))
      yield some.map(([entry, picks]) => ({ entry, round, picks }));
}

/** A seal's picks can be megabytes, and are stored as JSON, so they are passed on unread. */
async function* sealsField(db: Db, pool: Pool): AsyncGenerator<string> {
  const digests = await digestsOf(db, pool.id);
  const later = digests.findIndex(
    ({ games, sealedAt }) => sealedAt > pool.now && !games.every((game) => isLocked(pool, game)),
  );
  yield ',"seals":[';
  for (const [index, digest] of (later < 0 ? digests : digests.slice(0, later)).entries()) {
    const { picks } = await db
      .selectFrom('pool_seals')
      .select('picks')
      .where((row) => row.and({ league_id: pool.id, number: digest.number }))
      .executeTakeFirstOrThrow();
    yield `${index > 0 ? ',' : ''}${JSON.stringify(digest).slice(0, -1)},"picks":${picks}}`;
  }
  yield ']';
}

/**
 * The file as pieces of JSON. It takes no hold, which would keep saves waiting. A change that could
 * have touched a locked pick breaks it off, and it is then no file at all.
 */
export async function* poolInPieces(db: Db, pool: Pool): AsyncGenerator<string> {
  const long = (value?: []): object => Object.fromEntries(LONG.map((name) => [name, value]));
  const head = schemas.exportPool.response.parse({ ...(await headOf(db, pool)), ...long([]) });
  yield JSON.stringify({ ...head, ...long() }).slice(0, -1);
  yield* listField('entries', batches([...pool.entries.values()], ITEMS_A_PIECE), (some) => some);
  yield* listField('picks', lockedPicks(pool), (some) => some);
  yield* listField('receipts', receiptReaders(db, pool, ITEMS_A_PIECE), (read) => read());
  yield* sealsField(db, pool);
  yield* listField('standings', batches(standingsOf(pool), ITEMS_A_PIECE), (some) => some);
  if ((await leagueHeader(db, pool.id)).fullVersion !== pool.fullVersion)
    throw new PoolChanged('The pool changed while its season file was being sent');
  yield '}';
}

/** A small pool's file can be held, and so begun again. */
export async function wholePoolFile(services: Services, pool: Pool): Promise<string> {
  try {
    return await text(poolInPieces(services.db, pool));
  } catch (error) {
    if (!(error instanceof PoolChanged)) throw error;
    return wholePoolFile(services, await readPool(services, pool.id));
  }
}
