import { sql } from 'kysely';
import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [table, column] of [
    ['leagues', 'games_version'],
    ['followed_fixtures', 'taken_in'],
  ] as const) {
    await db.schema
      .alterTable(table)
      .addColumn(column, 'integer', (each) => each.notNull().defaultTo(0))
      .execute();
  }
  await sql`update leagues set games_version = version`.execute(db);
}
