import type { CompiledQuery, DatabaseConnection } from 'kysely';
import type { Db } from '../../platform/db/database';

/** Each statement waits for it. What it throws is that statement's failure. */
type Interceptor = (sql: string, connection: object) => unknown;

/** Shows `intercept` every statement, `begin` and `commit` too. Gives a function that ends that. */
export async function startIntercepting(db: Db, intercept: Interceptor) {
  const connections: DatabaseConnection = await db
    .getExecutor()
    .provideConnection(async (connection) => Object.getPrototypeOf(connection));
  const { executeQuery } = connections;
  connections.executeQuery = async function (query: CompiledQuery) {
    await intercept(query.sql, this);
    return executeQuery.call(this, query);
  };
  return () => void (connections.executeQuery = executeQuery);
}

/** The same, while `work` runs. */
export async function intercepting<T>(db: Db, intercept: Interceptor, work: () => Promise<T>) {
  const stop = await startIntercepting(db, intercept);
  try {
    return await work();
  } finally {
    stop();
  }
}

export const tableWrittenBy = (sql: string) =>
  /^(?:insert into|update|delete from) "(\w+)"/.exec(sql)?.[1];

/** The tables that these statements wrote for good: one list for each commit. */
export function commitsIn(statements: string[]): string[][] {
  const commits: string[][] = [];
  let pending: Set<string> | undefined;
  for (const sql of statements) {
    const table = tableWrittenBy(sql);
    if (sql.startsWith('begin')) pending = new Set();
    else if (sql === 'commit' && pending.size > 0) commits.push([...pending]);
    else if (table && pending) pending.add(table);
    else if (table) commits.push([table]);
    if (sql === 'commit' || sql === 'rollback') pending = undefined;
  }
  return commits;
}
