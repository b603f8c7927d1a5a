import { Migrator, sql } from 'kysely';
import { Refusal } from '../refusal';
import type { Db } from './database';
import { MIGRATIONS } from './migrations';

export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
  });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;

  const applied = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const unknown = applied.rows.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    const message = `This database belongs to a newer Drawsheet (it has the migration ${unknown.name}) and was left untouched. Upgrade, or restore a backup.`;
    throw new Refusal(409, 'newer_database', message);
  }
  throw new Error('The database could not be migrated, and is unchanged', { cause: error });
}
