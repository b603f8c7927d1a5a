import type { Body } from '@drawsheet/contracts';
import { touchLeagues } from '../leagues/change-league';
import { invalid } from '../refusal';
import type { Services } from '../services';
import { keyOf } from '../text';
import { checkPassword } from './check-password';
import { hashPassword, replacePassword } from './passwords';
import type { Caller } from './sign-ins';
import type { UserRow } from './tables';
import { saveProfile, userById } from './users';

export async function assertCurrentPassword(
  services: Services,
  { email }: UserRow,
  password: string | undefined,
  address: string,
): Promise<void> {
  if (!password) throw invalid('current_password', 'Enter your current password');
  if (!(await checkPassword(services, { email, password }, address))) {
    throw invalid('current_password', 'That is not your current password');
  }
}

export async function changePassword(
  services: Services,
  caller: Caller,
  form: Body<'changePassword'>,
  address: string,
): Promise<void> {
  const user = await userById(services.db, caller.id);
  await assertCurrentPassword(services, user, form.current_password, address);
  const passwordHash = await hashPassword(form.password);
  await services.db
    .transaction()
    .execute((trx) => replacePassword(trx, user.id, passwordHash, caller.signIn));
}

export async function updateProfile(
  services: Services,
  caller: Caller,
  form: Body<'updateProfile'>,
  address: string,
): Promise<UserRow> {
  const user = await userById(services.db, caller.id);
  if (keyOf(form.email) !== user.email_key) {
    await assertCurrentPassword(services, user, form.current_password, address);
  }
  return services.db.transaction().execute(async (trx) => {
    await touchLeagues(trx, { player: user.id });
    return saveProfile(trx, user.id, form);
  });
}
