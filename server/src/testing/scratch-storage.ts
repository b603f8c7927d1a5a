import { createHash, randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { readConfig } from '../platform/config';
import { openDatabase } from '../platform/db/database';
import { migrate } from '../platform/db/migrate';
import { sqliteFile } from '../platform/db/sqlite';
import type { InDatabase } from './world';

export { sqliteFile };

const MIGRATIONS = join(__dirname, '../platform/db/migrations');
const SQLITE_TEMPLATES = join(__dirname, '../../../node_modules/.cache/templates');

/** Named for the migrations' content, so that an edited one never meets a stale template. */
const TEMPLATE = `template_${readdirSync(MIGRATIONS)
  .reduce((hash, file) => hash.update(readFileSync(join(MIGRATIONS, file))), createHash('md5'))
  .digest('hex')}`;

/** Read at each use, since the benchmarks switch between the databases. */
const server = () => process.env.TEST_DATABASE_URL;
const urlOf = (name: string) => Object.assign(new URL(server()), { pathname: `/${name}` }).href;
const newName = () => `test_${randomUUID().replaceAll('-', '')}`;

async function onPostgres<T>(work: (client: pg.Client) => Promise<T>) {
  const client = new pg.Client({ connectionString: server() });
  await client.connect();
  return work(client).finally(() => client.end());
}

/** For a server in another process, whose settings these are. */
export function databaseAt(env: Record<string, string | undefined>): InDatabase {
  return (work) => {
    const db = openDatabase(readConfig(env));
    return db
      .transaction()
      .execute(work)
      .finally(() => db.destroy());
  };
}

async function migrateAt(env: Record<string, string>) {
  const db = openDatabase(readConfig(env));
  await migrate(db).finally(() => db.destroy());
}

async function sqliteTemplate() {
  const template = join(SQLITE_TEMPLATES, `${TEMPLATE}.db`);
  if (existsSync(template)) return template;
  mkdirSync(SQLITE_TEMPLATES, { recursive: true });
  const DATA_DIR = mkdtempSync(join(SQLITE_TEMPLATES, 'making-'));
  await migrateAt({ DATA_DIR });
  renameSync(sqliteFile(DATA_DIR), template);
  rmSync(DATA_DIR, { recursive: true });
  return template;
}

async function postgresTemplate(client: pg.Client) {
  await client.query('select pg_advisory_lock(1)');
  const found = await client.query('select from pg_database where datname = $1', [TEMPLATE]);
  if (found.rowCount === 0) {
    const name = newName();
    await client.query(`create database ${name}`);
    await migrateAt({ DATABASE_URL: urlOf(name) });
    await client.query(`alter database ${name} rename to ${TEMPLATE}`);
  }
  await client.query('select pg_advisory_unlock(1)');
  return TEMPLATE;
}

/**
 * Settings for an empty install: on SQLite, or in a new database of `TEST_DATABASE_URL`'s server.
 * If `migrated`, it is a copy of one that has its tables already.
 */
export async function scratchStorage({ migrated = false } = {}) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'drawsheet-test-'));
  const removeFolder = () => rmSync(DATA_DIR, { recursive: true, force: true });
  if (!server()) {
    if (migrated) copyFileSync(await sqliteTemplate(), sqliteFile(DATA_DIR));
    return { env: { DATA_DIR }, remove: async () => removeFolder() };
  }

  const name = newName();
  await onPostgres(async (client) => {
    const template = migrated ? await postgresTemplate(client) : 'template1';
    await client.query(`create database ${name} template ${template} strategy file_copy`);
  });
  return {
    env: { DATA_DIR, DATABASE_URL: urlOf(name) },
    async remove() {
      await onPostgres((client) => client.query(`drop database ${name} with (force)`));
      removeFolder();
    },
  };
}
