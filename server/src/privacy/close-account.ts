import { sql } from 'kysely';
import { mention } from '../accounts/mentions';
import type { UserRow } from '../accounts/tables';
import { saveProfile } from '../accounts/users';
import { writeLog } from '../audit/write-log';
import type { Action } from '../audit/write-log';
import { touchLeagues } from '../leagues/change-league';
import { assertNotLastSuperuser } from '../managers/set-role';
import { newSecret } from '../secrets';

/** Cards, matches and payments stay, since others' results and the accounts rest on them. */
export async function closeAccount(action: Action, { id, email_key }: UserRow): Promise<void> {
  const { db } = action;
  await touchLeagues(db, { player: id });
  await assertNotLastSuperuser(db, id);

  const username = `closed-${newSecret().slice(0, 12)}`;
  await saveProfile(db, id, {
    username,
    email: `${username}@closed.invalid`,
    first_name: 'Former',
    last_name: `player ${id}`,
  });
  await db
    .updateTable('users')
    .set({ birthdate: null, password_hash: null, is_superuser: 0 })
    .where('id', '=', id)
    .execute();
  for (const table of [
    'sign_ins',
    'reset_links',
    'calendar_links',
    'two_factor',
    'entry_requests',
  ] as const) {
    await db.deleteFrom(table).where('user_id', '=', id).execute();
  }
  await db
    .deleteFrom('contact_messages')
    .where(sql`lower(email)`, '=', email_key)
    .execute();
  await writeLog(action, 'user.close', `${mention(id)} closed their account.`);
}
