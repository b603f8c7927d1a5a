import { hash, verify } from '@node-rs/argon2';
import type { Db } from '../db/database';

/** argon2id, at the library's default cost. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long with no account as with one, so that timing does not tell which emails exist. */
export async function passwordMatches(
  stored: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}

/** Spends the user's reset links, and ends every sign-in but `keptSignIn`. */
export async function replacePassword(
  db: Db,
  user: number,
  passwordHash: string,
  keptSignIn = 0,
): Promise<void> {
  await db
    .updateTable('users')
    .set({ password_hash: passwordHash })
    .where('id', '=', user)
    .execute();
  await db.deleteFrom('reset_links').where('user_id', '=', user).execute();
  await db
    .deleteFrom('sign_ins')
    .where('user_id', '=', user)
    .where('id', '!=', keptSignIn)
    .execute();
}
