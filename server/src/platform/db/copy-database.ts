import { DatabaseSync } from '@photostructure/sqlite';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { Kysely, sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { Config } from '../config';
import { isPostgres, openDatabase } from './database';
import type { Db } from './database';
import { migrate } from './migrate';
import { dialectOn } from './sqlite';
import type { Tables } from './tables';

type Table = keyof Tables;

/** Large, and read by no preview. */
const LEFT_EMPTY: Table[] = ['audit_log', 'idempotency_keys', 'outbox', 'release_files'];

/** These grow with players times weeks, and no league reads another's. */
const BY_WEEK: Table[] = ['cards', 'matches', 'replaced_cards', 'seats'];

const BY_LEAGUE: Table[] = ['pool_picks', 'pool_seals', 'replaced_picks'];

function rowsOf(table: Table, league?: number): RawBuilder<unknown> {
  if (league && BY_WEEK.includes(table))
    return sql`where week_id in (select id from weeks where league_id = ${league})`;
  return league && BY_LEAGUE.includes(table) ? sql`where league_id = ${league}` : sql``;
}

async function copyTable(
  source: Db,
  memory: DatabaseSyncInstance,
  table: Table,
  league?: number,
): Promise<void> {
  const only = rowsOf(table, league);
  const { rows } = await sql<object>`select * from ${sql.table(table)} ${only}`.execute(source);
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]).map((column) => `"${column}"`);
  const insert = memory.prepare(
    `replace into ${table} (${columns.join()}) values (${columns.map(() => '?').join()})`,
  );
  for (const row of rows) insert.run(...(Object.values(row) as unknown[]));
}

/** Lends the database as it stood at one instant. It takes no lock, unlike `transaction()` in SQLite. */
async function inSnapshot(config: Config, read: (db: Db) => Promise<void>): Promise<void> {
  const source = openDatabase(config);
  const reading = source.connection().execute(async (db) => {
    const begin = isPostgres(db) ? sql`begin isolation level repeatable read` : sql`begin deferred`;
    await begin.execute(db);
    await read(db);
    await sql`rollback`.execute(db);
  });
  await reading.finally(() => source.destroy());
}

/** Either database, copied to SQLite in memory. Given a league, it leaves out the play of all others. */
export async function copyDatabase(config: Config, league?: number): Promise<Db> {
  const memory = new DatabaseSync(':memory:');
  const copy: Db = new Kysely({ dialect: dialectOn(memory) });
  try {
    await migrate(copy);
    const tables = (await copy.introspection.getTables()).map(({ name }) => name as Table);
    memory.exec('pragma foreign_keys = OFF; begin');
    await inSnapshot(config, async (source) => {
      for (const table of tables.filter((each) => !LEFT_EMPTY.includes(each)))
        await copyTable(source, memory, table, league);
    });
    memory.exec('commit; pragma foreign_keys = ON');
    return copy;
  } catch (error) {
    await copy.destroy();
    throw error;
  }
}
