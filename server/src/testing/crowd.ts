import { createUser } from '../identity/accounts/users';
import { raiseVersion } from '../league/state/headers';
import { databaseAt } from './scratch-storage';
import { signUpForm, START } from './world';
import type { StagedLeague } from './world';

/**
 * Enters "Sample 0001" onwards in a league, straight in a server's database: signing them up would
 * hash a password for each. They cannot log in.
 */
export async function enterCrowd(
  env: Record<string, string | undefined>,
  { id }: Pick<StagedLeague, 'id'>,
  size: number,
  first = 1,
) {
  await databaseAt(env)(async (db) => {
    for (let number = first; number < first + size; number++) {
      const profile = signUpForm(`Sample ${String(number).padStart(4, '0')}`);
      const user = await createUser(db, { ...profile, passwordHash: null }, START);
      const entry = { league_id: id, user_id: user.id, mode: 1, created_at: START };
      await db.insertInto('entries').values(entry).execute();
    }
    await raiseVersion(db, id, 'everything');
  });
}
