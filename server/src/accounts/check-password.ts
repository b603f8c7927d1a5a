import type { Services } from '../services';
import { keyOf } from '../text';
import { passwordMatches } from './passwords';
import type { UserRow } from './tables';
import { countAttempt, forgiveAttempt } from './throttle';
import type { Counter } from './throttle';
import { userByEmail } from './users';

/** The user with this email and password, if there is one. Only failures count towards a limit. */
export async function checkPassword(
  services: Services,
  { email, password }: { email: string; password: string },
  address: string,
): Promise<UserRow | null> {
  const counters: Counter[] = [
    ['password by account and address', `${keyOf(email)} ${address}`],
    ['password by account', keyOf(email)],
    ['password by address', address],
  ];
  await countAttempt(services, ...counters);
  const user = await userByEmail(services.db, email);
  if (!(await passwordMatches(user?.password_hash, password)) || !user) return null;
  await forgiveAttempt(services, ...counters);
  return user;
}
