import { CompiledQuery } from 'kysely';
import type { Db } from '../../platform/db/database';
import { startIntercepting } from '../faults/statements';
import { cleanUps } from '../test-server';

/** Signing in is how a test gets to ask at all. */
const UNWATCHED = ['sign_ins'];

/** Any other statement is taken for a write. */
const READS = /^(select|begin|commit|rollback)\b/;

/** Gives a function that says whether this process has committed a write since it was last called. */
async function watchCommits(db: Db) {
  /** By each connection that is in a transaction: whether that has written. */
  const open = new Map<object, boolean>();
  let hasCommitted = false;
  const stop = await startIntercepting(db, (sql, connection) => {
    if (sql.startsWith('begin')) open.set(connection, false);
    else if (!READS.test(sql) && open.has(connection)) open.set(connection, true);
    else if (!READS.test(sql) || (sql === 'commit' && open.get(connection))) hasCommitted = true;
    if (sql === 'commit' || sql === 'rollback') open.delete(connection);
  });
  cleanUps.push(async () => stop());
  return () => {
    const answer = hasCommitted;
    hasCommitted = false;
    return answer;
  };
}

/** Returns a function that names the tables whose contents changed since it was last called. */
export async function watchTables(db: Db) {
  const tables = (await db.introspection.getTables()).filter(
    ({ name }) => !UNWATCHED.includes(name),
  );
  // One statement, since it may run after each of thousands of requests.
  const contents = tables.map(({ name, columns }) => {
    const row = `concat_ws('|', ${columns.map((column) => `"${column.name}"`).join()})`;
    return `(select string_agg(${row}, ';' order by ${row}) from ${name}) as ${name}`;
  });
  const query = CompiledQuery.raw(`select ${contents.join()}`);
  const read = async () => (await db.executeQuery<Record<string, string>>(query)).rows[0];

  const hasCommitted = await watchCommits(db);
  let latest = await read();
  return async () => {
    if (!hasCommitted()) return [];
    const before = latest;
    latest = await read();
    return Object.keys(latest).filter((table) => latest[table] !== before[table]);
  };
}
