import type { Offer } from '@drawsheet/contracts';
import { withDefaults } from '@drawsheet/rules';
import type { LeagueSettings } from '@drawsheet/rules';
import { sql } from 'kysely';
import { batches, isPostgres, locking } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import { found } from '../../platform/refusal';
import type { LeagueHeader } from './league';

/** A CFL or KFL league. Calls that were released before pools list no other, unless asked. */
export const isOfOwnKind = ({ format, kind }: LeagueHeader): boolean => format === kind;

/** Newest first. A deleted league is found only by its id. */
export async function leagueHeaders(
  db: Db,
  only: { id?: number; format?: string; startedBy?: number } = {},
): Promise<LeagueHeader[]> {
  let query = db
    .selectFrom('leagues')
    .innerJoin('sports', 'sports.id', 'leagues.sport_id')
    .selectAll('leagues')
    .select('sports.name as sport')
    .orderBy('date_start', 'desc')
    .orderBy('leagues.id', 'desc');
  if (only.id) query = query.where('leagues.id', '=', only.id);
  else query = query.where('deleted_at', 'is', null);
  if (only.format) query = query.where('format', '=', only.format);
  if (only.startedBy) query = query.where('started_by', '=', only.startedBy);
  return (await query.execute()).map((row) => ({
    id: row.id,
    kind: row.kind,
    format: row.format,
    formatName: row.format_name,
    sport: { id: row.sport_id, name: row.sport },
    title: row.title,
    type: row.type,
    firstDay: row.date_start,
    lastDay: row.date_end,
    settings: withDefaults(row.kind, JSON.parse(row.settings) as Partial<LeagueSettings>),
    offer: JSON.parse(row.offer) as Offer,
    isPrivate: row.private === 1,
    payLater: row.pay_later === 1,
    startedBy: row.started_by,
    stoppedAt: row.stopped_at,
    isArchived: row.archived_at !== null,
    isDeleted: row.deleted_at !== null,
    version: row.version,
    fullVersion: row.entries_version,
  }));
}

export async function leagueHeader(db: Db, id: number): Promise<LeagueHeader> {
  const [header] = await leagueHeaders(db, { id });
  return found(header, 'league');
}

export async function leagueVersion(
  db: Db,
  id: number,
  hold?: 'shared' | 'exclusive',
): Promise<number> {
  const query = db.selectFrom('leagues').select('version').where('id', '=', id);
  return found(await (hold ? locking(db, hold, query) : query).executeTakeFirst(), 'league')
    .version;
}

/** By id. */
export async function leagueVersions(db: Db, ids: readonly number[]): Promise<Map<number, number>> {
  const versions = new Map<number, number>();
  for (const some of batches(ids)) {
    const query = db.selectFrom('leagues').select(['id', 'version']).where('id', 'in', some);
    for (const { id, version } of await query.execute()) versions.set(id, version);
  }
  return versions;
}

/**
 * What a writer may have changed. After `games`, which takes in their teams and the passing of a
 * deadline, servers keep the members, pairings and picks that they hold. After `play` they keep all
 * but the scores.
 */
export type Changed = 'everything' | 'games' | 'play';

export async function raiseVersion(
  db: Db,
  ids: number | readonly number[],
  changed: Changed,
): Promise<void> {
  const next = sql<number>`version + 1`;
  await db
    .updateTable('leagues')
    .set({ version: next })
    .$if(changed !== 'play', (all) => all.set({ games_version: next }))
    .$if(changed === 'everything', (all) => all.set({ entries_version: next }))
    .where('id', 'in', [ids].flat())
    .execute();
}

/** Holds those of the leagues that nobody else does, and gives their versions by id. */
export async function holdFreeLeagues(
  trx: Db,
  ids: readonly number[],
): Promise<Map<number, number>> {
  const query = trx.selectFrom('leagues').select(['id', 'version']).where('id', 'in', ids);
  const rows = await locking(trx, 'exclusive', query)
    .$if(isPostgres(trx), (all) => all.skipLocked())
    .execute();
  return new Map(rows.map(({ id, version }) => [id, version]));
}
