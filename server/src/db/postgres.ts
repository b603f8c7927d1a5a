import { PostgresDialect } from 'kysely';
import type { Dialect } from 'kysely';
import pg from 'pg';

const ignore = (): void => undefined;

export function postgresDialect(connectionString: string): Dialect {
  // Instants, counts and sums arrive as text by default. All of ours fit in a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 20_000 });
  // A lost connection fails the query that needed it. Unheard, it would end the process as well.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}
