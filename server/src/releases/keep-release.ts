import type { Action } from '../audit/write-log';
import { batches } from '../db/database';
import type { Db } from '../db/database';
import { sha256 } from '../secrets';
import { assertNoProblems } from './manifest';
import type { Build } from './read-build';

export function fingerprintOf({ manifest, url }: Pick<Build, 'manifest' | 'url'>): string {
  return sha256(JSON.stringify([manifest, url]));
}

async function keepFiles(db: Db, { bundle, files }: Build): Promise<void> {
  const rows = await db
    .selectFrom('release_files')
    .select(['name', 'digest'])
    .where('bundle', '=', bundle)
    .execute();
  const kept = new Map(rows.map(({ name, digest }) => [name, digest]));
  // Browsers keep a file for a year, so its name must never come to mean anything else.
  assertNoProblems(
    files
      .filter(({ name, digest }) => kept.has(name) && kept.get(name) !== digest)
      .map(({ name }) => `${name} differs from the file of that name in an earlier release.`),
  );
  const added = files.filter(({ name }) => !kept.has(name)).map((file) => ({ bundle, ...file }));
  for (const batch of batches(added)) await db.insertInto('release_files').values(batch).execute();
}

/** Returns the release's id. The same build from the same place is the same release. */
export async function keepRelease({ db, now }: Action, build: Build): Promise<number> {
  const fingerprint = fingerprintOf(build);
  const known = await db
    .selectFrom('releases')
    .select('id')
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst();
  if (known) return known.id;

  await keepFiles(db, build);
  const { bundle, manifest, url } = build;
  const { id } = await db
    .insertInto('releases')
    .values({ bundle, fingerprint, manifest: JSON.stringify(manifest), url, kept_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
