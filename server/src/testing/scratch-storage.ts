import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

async function onPostgres(connectionString: string, statement: string) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for an empty install: on SQLite, or in a new database of `TEST_DATABASE_URL`'s server. */
export async function scratchStorage() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'drawsheet-test-'));
  const removeFolder = () => rmSync(DATA_DIR, { recursive: true, force: true });
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return { env: { DATA_DIR }, remove: async () => removeFolder() };

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(server, `create database ${name}`);
  const DATABASE_URL = Object.assign(new URL(server), { pathname: `/${name}` }).href;
  return {
    env: { DATA_DIR, DATABASE_URL },
    async remove() {
      await onPostgres(server, `drop database ${name} with (force)`);
      removeFolder();
    },
  };
}
