import { ApiError } from './api-error';
import { configuration } from './configuration';
import { currentSession, forgetSession, signIn } from './token-store';
import type { Session, Tokens } from './token-store';
import { transmit } from './transport';

/** A refresh token works once, so tabs take turns. Web Locks need HTTPS or localhost. */
async function inTurn(work: () => Promise<void>): Promise<void> {
  await ('locks' in navigator ? navigator.locks.request('drawsheet-refresh', work) : work());
}

/**
 * The key lets the server repeat a renewal whose answer was lost, to a reload or to another tab.
 * The access token's signature serves: it is secret, every tab has it, and each renewal changes it.
 */
function proofOf({ token, refresh_token }: Tokens): object {
  return { refresh_token, retry_key: token.split('.').pop() };
}

async function trade(stale: Session): Promise<void> {
  const path = configuration.sessionPaths?.refresh;
  const isStillHeld = (): boolean => currentSession()?.refresh_token === stale.refresh_token;
  if (!path || !isStillHeld()) return;
  try {
    const { data } = await transmit({ method: 'POST', path, body: proofOf(stale) });
    if (isStillHeld()) signIn(data as Tokens);
  } catch (error) {
    // Only a refusal ends the sign-in. A lost connection or a busy server does not.
    if (!(error instanceof ApiError && [400, 401].includes(error.status))) throw error;
    if (isStillHeld()) forgetSession('expired');
  }
}

let inFlight: Promise<void> | undefined;

function renew(stale: Session): Promise<void> {
  inFlight ??= inTurn(() => trade(stale)).finally(() => (inFlight = undefined));
  return inFlight;
}

/** Gets new tokens now, as after a change to the name that they carry. */
export async function refreshSession(): Promise<void> {
  const session = currentSession();
  if (session) await renew(session);
}

/** Runs `attempt` with the access token, and once more with a new one if it has expired. */
export async function authorized<T>(attempt: (token?: string) => Promise<T>): Promise<T> {
  const session = currentSession();
  try {
    return await attempt(session?.token);
  } catch (error) {
    if (!session || !(error instanceof ApiError && error.code === 'not_signed_in')) throw error;
    await renew(session);
    const renewed = currentSession();
    // Never repeat one person's request as another.
    if (renewed?.user.user_id !== session.user.user_id) throw error;
    return attempt(renewed.token);
  }
}

/** Signs out of every tab at once, with or without a connection, and tells the server if it can. */
export function signOut(): void {
  const session = currentSession();
  const path = configuration.sessionPaths?.revoke;
  forgetSession('chosen');
  if (!path || !session?.refresh_token) return;
  transmit({ method: 'POST', path, body: proofOf(session) }).catch(() => undefined);
}
