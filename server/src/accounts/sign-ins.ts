import type { Output } from '@drawsheet/contracts';
import { jwtVerify, SignJWT } from 'jose';
import { Refusal } from '../refusal';
import { newSecret, sha256 } from '../secrets';
import type { Services } from '../services';
import { DAY, MINUTE, SECOND } from '../time';
import type { UserRow } from './tables';
import { userById } from './users';

const ACCESS_LIFETIME = 15 * MINUTE;
const REFRESH_LIFETIME = 60 * DAY;

type Tokens = Output<'logIn'>;

export interface Caller {
  id: number;
  isSuperuser: boolean;
  signIn: number;
}

const notSignedIn = (): Refusal => new Refusal(401, 'not_signed_in', 'Sign in to continue');

function accessToken(
  { signingKey, clock }: Services,
  user: UserRow,
  signIn: number,
): Promise<string> {
  const { id: user_id, username, first_name, last_name } = user;
  const is_superuser = user.is_superuser === 1;
  return new SignJWT({ user_id, username, first_name, last_name, is_superuser, sid: signIn })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setIssuedAt(Math.floor(clock() / SECOND))
    .setExpirationTime(Math.floor((clock() + ACCESS_LIFETIME) / SECOND))
    .sign(signingKey);
}

export async function startSignIn(services: Services, user: UserRow): Promise<Tokens> {
  const refresh_token = newSecret();
  const { id } = await services.db
    .insertInto('sign_ins')
    .values({
      user_id: user.id,
      refresh_hash: sha256(refresh_token),
      expires_at: services.clock() + REFRESH_LIFETIME,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { token: await accessToken(services, user, id), refresh_token };
}

/** A refresh token works once. */
export async function refreshSignIn(services: Services, spent: string): Promise<Tokens> {
  const { db, clock } = services;
  const refresh_token = newSecret();
  const signIn = await db
    .updateTable('sign_ins')
    .set({ refresh_hash: sha256(refresh_token), expires_at: clock() + REFRESH_LIFETIME })
    .where('refresh_hash', '=', sha256(spent))
    .where('expires_at', '>', clock())
    .returning(['id', 'user_id'])
    .executeTakeFirst();
  if (!signIn) throw notSignedIn();
  const user = await userById(db, signIn.user_id);
  return { token: await accessToken(services, user, signIn.id), refresh_token };
}

export async function endSignIn({ db }: Services, refreshToken: string): Promise<void> {
  await db.deleteFrom('sign_ins').where('refresh_hash', '=', sha256(refreshToken)).execute();
}

/** The role comes from the database, not the token, so a change or a sign-out holds at once. */
export async function identify(
  { db, clock, signingKey }: Services,
  authorization = '',
): Promise<Caller> {
  const [, token = ''] = /^Bearer (\S+)$/i.exec(authorization) ?? [];
  const { payload } = await jwtVerify<{ sid: number; user_id: number }>(token, signingKey, {
    algorithms: ['HS256'],
    currentDate: new Date(clock()),
    requiredClaims: ['sid', 'user_id', 'exp'],
  }).catch(() => {
    throw notSignedIn();
  });
  const user = await db
    .selectFrom('sign_ins')
    .innerJoin('users', 'users.id', 'sign_ins.user_id')
    .select('users.is_superuser')
    .where('sign_ins.id', '=', payload.sid)
    .where('users.id', '=', payload.user_id)
    .executeTakeFirst();
  if (!user) throw notSignedIn();
  return { id: payload.user_id, isSuperuser: user.is_superuser === 1, signIn: payload.sid };
}
