import { mention } from '../accounts/mentions';
import type { UserRow } from '../accounts/tables';
import { userById } from '../accounts/users';
import { writeLog } from '../audit/write-log';
import type { Action } from '../audit/write-log';
import { flag, locking } from '../db/database';
import type { Db } from '../db/database';
import { conflict } from '../refusal';

/** Holds every superuser's row, so that two cannot remove each other at once. */
export async function assertNotLastSuperuser(db: Db, user: number): Promise<void> {
  const query = db.selectFrom('users').select('id').where('is_superuser', '=', 1).orderBy('id');
  const [first, second] = await locking(db, 'exclusive', query).execute();
  if (first?.id === user && !second)
    throw conflict('last_superuser', 'This is the only manager. Make someone else a manager first');
}

export async function setRole(action: Action, id: number, isSuperuser: boolean): Promise<UserRow> {
  const { db } = action;
  if (!isSuperuser) await assertNotLastSuperuser(db, id);
  await userById(db, id);
  await db
    .updateTable('users')
    .set({ is_superuser: flag(isSuperuser) })
    .where('id', '=', id)
    .execute();
  // Only managers have a page on which to switch codes off.
  if (!isSuperuser) await db.deleteFrom('two_factor').where('user_id', '=', id).execute();
  await writeLog(
    action,
    'user.role',
    `${mention(id)} is ${isSuperuser ? 'now' : 'no longer'} a manager.`,
  );
  return userById(db, id);
}
