import { create } from 'zustand';
import { userOf } from './claims';
import type { SessionUser } from './claims';

export interface Tokens {
  token: string;
  refresh_token: string;
}

export interface Session extends Tokens {
  user: SessionUser;
}

const ACCESS_KEY = 'tokenAccess';
const REFRESH_KEY = 'refresh_token';

const useStore = create<{ session: Session | null }>(() => ({ session: null }));

/** False once the browser has refused storage. The sign-in then lasts as long as the page. */
let storageWorks = true;

function withStorage(work: (storage: Storage) => void): void {
  try {
    if (storageWorks) work(localStorage);
  } catch {
    storageWorks = false;
  }
}

function hold(tokens: Tokens | null): void {
  const held = useStore.getState().session;
  if (held?.token === tokens?.token && held?.refresh_token === tokens?.refresh_token) return;
  const user = tokens && userOf(tokens.token);
  // A refresh that changes no claim keeps the same user object, and so renders nothing.
  const unchanged = held && JSON.stringify(held.user) === JSON.stringify(user);
  useStore.setState({ session: user && { ...tokens, user: unchanged ? held.user : user } });
}

/** Read from storage each time, since another tab may have signed in, out, or refreshed. */
export function currentSession(): Session | null {
  withStorage((storage) => {
    const token = storage.getItem(ACCESS_KEY);
    hold(token ? { token, refresh_token: storage.getItem(REFRESH_KEY) ?? '' } : null);
  });
  return useStore.getState().session;
}

let signOutWasChosen = false;

/** Whether the last sign-in was ended in this tab by its user, who so has nowhere to return to. */
export function choseToSignOut(): boolean {
  return signOutWasChosen;
}

export function signIn({ token, refresh_token }: Tokens): void {
  signOutWasChosen = false;
  withStorage((storage) => {
    // In this order, a tab that sees the new refresh token has the new access token too.
    storage.setItem(ACCESS_KEY, token);
    storage.setItem(REFRESH_KEY, refresh_token);
  });
  hold({ token, refresh_token });
}

export function forgetSession(cause: 'chosen' | 'expired'): void {
  signOutWasChosen = cause === 'chosen';
  withStorage((storage) => {
    storage.removeItem(ACCESS_KEY);
    storage.removeItem(REFRESH_KEY);
  });
  hold(null);
}

/** The signed-in user, or null. */
export function useSession(): SessionUser | null {
  return useStore(({ session }) => session?.user ?? null);
}

/** Calls `listener` when somebody signs in or out, in any tab. Returns the way to stop. */
export function onUserChange(listener: () => void): () => void {
  return useStore.subscribe(({ session }, before) => {
    if (session?.user.user_id !== before.session?.user.user_id) listener();
  });
}

currentSession();
addEventListener('storage', currentSession);
