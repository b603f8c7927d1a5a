import type { Output } from '@drawsheet/contracts';
import { Secret, TOTP } from 'otpauth';
import { mention } from '../accounts/mentions';
import type { UserRow } from '../accounts/tables';
import { countAttempt, forgiveAttempt } from '../accounts/throttle';
import type { Counter } from '../accounts/throttle';
import { act } from '../audit/act';
import { writeLog } from '../audit/write-log';
import type { Action } from '../audit/write-log';
import type { Db } from '../db/database';
import { conflict, Refusal } from '../refusal';
import type { Services } from '../services';

export async function hasTwoFactor(db: Db, user: number): Promise<boolean> {
  const row = await db
    .selectFrom('two_factor')
    .select('last_step')
    .where('user_id', '=', user)
    .executeTakeFirst();
  return (row?.last_step ?? 0) > 0;
}

export async function beginTwoFactor(db: Db, user: UserRow): Promise<Output<'beginTwoFactor'>> {
  const totp = new TOTP({ issuer: 'Drawsheet', label: user.email, secret: new Secret() });
  const secret = totp.secret.base32;
  const stored = await db
    .insertInto('two_factor')
    .values({ user_id: user.id, secret, last_step: 0 })
    .onConflict((existing) =>
      existing.column('user_id').doUpdateSet({ secret }).where('two_factor.last_step', '=', 0),
    )
    .returning('user_id')
    .executeTakeFirst();
  if (!stored) throw conflict('two_factor_on', 'Codes are already on. Switch them off first');
  return { secret, uri: totp.toString() };
}

async function accept(
  { db, now: timestamp }: Action,
  user: number,
  code: string,
): Promise<boolean> {
  const row = await db
    .selectFrom('two_factor')
    .select('secret')
    .where('user_id', '=', user)
    .executeTakeFirst();
  const drift =
    row &&
    new TOTP({ secret: row.secret }).validate({ token: code.replaceAll(' ', ''), timestamp });
  if (drift == null) return false;
  const step = TOTP.counter({ timestamp }) + drift;
  const { numUpdatedRows } = await db
    .updateTable('two_factor')
    .set({ last_step: step })
    .where('user_id', '=', user)
    .where('last_step', '<', step)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Each code works once, and is spent in one transaction with the `work` that it allows. */
export async function spendCode<T>(
  services: Services,
  user: number,
  code: string | undefined,
  work: (action: Action) => Promise<T>,
): Promise<T> {
  const refuse = (message: string): Refusal =>
    new Refusal(400, 'code_required', message, { code: [message] });
  if (!code) throw refuse('Enter the code from your authenticator app');
  const counter: Counter = ['code by account', String(user)];
  await countAttempt(services, counter);
  const outcome = await act(services, user, async (action) => {
    if (await accept(action, user, code)) return work(action);
    throw refuse('That code is not right, or was already used');
  });
  await forgiveAttempt(services, counter);
  return outcome;
}

export async function endTwoFactor(action: Action, user: number): Promise<void> {
  await action.db.deleteFrom('two_factor').where('user_id', '=', user).execute();
  await writeLog(action, 'user.two-factor', `Switched off sign-in codes for ${mention(user)}.`);
}
