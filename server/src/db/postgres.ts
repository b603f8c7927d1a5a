import type { Socket } from 'node:net';
import { PostgresDialect } from 'kysely';
import type { Dialect } from 'kysely';
import pg from 'pg';
import { SECOND } from '../time';

const ignore = (): void => undefined;

/**
 * Closes a connection that falls silent while it is in use. The driver's own `query_timeout` would
 * return it to the pool, perhaps in the middle of a transaction.
 */
function closeWhenSilent(pool: pg.Pool, patienceMs: number): void {
  const socketOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;
  pool
    .on('connect', (client) => {
      const message = `Connection terminated: no answer for ${patienceMs / SECOND} s`;
      socketOf(client).on('timeout', () => socketOf(client).destroy(new Error(message)));
    })
    .on('acquire', (client) => socketOf(client).setTimeout(patienceMs))
    .on('release', (_, client) => socketOf(client).setTimeout(0));
}

export function postgresDialect(connectionString: string, patienceMs: number): Dialect {
  // Instants, counts and sums arrive as text by default. All of ours fit in a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 20_000 });
  // A lost connection fails the query that needed it. Unheard, it would end the process as well.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  closeWhenSilent(pool, patienceMs);
  return new PostgresDialect({ pool });
}
