import type { Answer, Query } from '@drawsheet/contracts';
import { sql } from 'kysely';
import { namesFor } from '../accounts/mentions';
import type { Db } from '../db/database';
import { queryPage } from '../http/paging';
import { searchWords } from '../text';
import { iso } from '../time';

/** Newest first. With no league, the entries that belong to none. */
export async function readLog(
  db: Db,
  league: number | null,
  { search = '', rulings_only, ...paging }: Query<'leagueLog'>,
): Promise<Answer<'leagueLog'>> {
  let entries = db
    .selectFrom('audit_log')
    .leftJoin('users', 'users.id', 'actor_id')
    .selectAll('audit_log')
    .select(['username', 'first_name', 'last_name'])
    .where('league_id', league === null ? 'is' : '=', league)
    .orderBy('audit_log.id', 'desc');
  if (rulings_only) entries = entries.where('affects_results', '=', 1);
  for (const word of searchWords(search)) {
    // Unlike LIKE, this gives no character of the word a meaning of its own.
    entries = entries.where(sql<boolean>`replace(lower(summary), ${word}, '') <> lower(summary)`);
  }
  const page = await queryPage(
    entries,
    paging,
    ({ actor_id, username, first_name, last_name, ...row }) => ({
      ...row,
      created_at: iso(row.created_at),
      affects_results: row.affects_results === 1,
      actor:
        actor_id === null
          ? null
          : {
              id: actor_id,
              username: username ?? '',
              first_name: first_name ?? '',
              last_name: last_name ?? '',
            },
    }),
  );
  const named = await namesFor(
    db,
    page.items.map(({ summary }) => summary),
  );
  return {
    ...page,
    items: page.items.map((entry) => ({ ...entry, summary: named(entry.summary) })),
  };
}
