import { act, renderHook, waitFor } from '@testing-library/react';
import {
  choseToSignOut,
  configureClient,
  onUserChange,
  send,
  signIn,
  signOut,
  useSession,
} from '.';
import { DROP, Reply, scriptedServer, tokensFor } from './testing/scripted-server';

const server = scriptedServer();
configureClient({ sessionPaths: { refresh: '/refresh', revoke: '/revoke' } });

const zoe = {
  user_id: 7,
  username: 'zoe',
  first_name: 'Zoë',
  last_name: '李',
  is_superuser: false,
};
const [stale, fresh] = [tokensFor(zoe, 1), tokensFor(zoe, 2)];
const expired = new Reply(401, { message: 'Sign in again', code: 'not_signed_in' });

const save = () => send({ method: 'POST', path: '/card', body: { pick1: 3 } });
const stored = () => [localStorage.getItem('tokenAccess'), localStorage.getItem('refresh_token')];

function storeFromAnotherTab({ token, refresh_token }) {
  localStorage.setItem('tokenAccess', token);
  localStorage.setItem('refresh_token', refresh_token);
}

function signInWithExpiredToken() {
  signIn(stale);
  server.on('POST /card', ({ token }) => (token === stale.token ? expired : { saved: true }));
}

describe('a call', () => {
  test('carries the token and the query, and reads the total', async () => {
    signIn(fresh);
    server.on('GET /users', new Reply(200, [1], { 'x-total-count': '40' }));
    const query = { search: 'a&b', league: undefined };
    expect(await send({ method: 'GET', path: '/users', query })).toEqual({ data: [1], total: 40 });
    expect(server.received('GET /users')).toMatchObject([
      { token: fresh.token, query: 'search=a%26b' },
    ]);
  });

  test('sends a file as it is', async () => {
    server.on('POST /import', {});
    await send({ method: 'POST', path: '/import', body: new Blob(['home,away']) });
    expect(server.received('POST /import')[0].body).toBe('home,away');
  });

  const fields = { email: ['Taken.'], username: ['Too long.'] };
  test.each([
    [
      'its own message',
      new Reply(409, { message: 'Locked', code: 'locked' }),
      { status: 409, code: 'locked', message: 'Locked' },
    ],
    ['fields', new Reply(400, { message: 'Check', code: 'invalid', fields }), { fields }],
    ['bare fields', new Reply(400, fields), { fields, message: 'Taken. Too long.' }],
    [
      "a proxy's page",
      new Reply(502, '<html>'),
      { message: 'The server had a problem. Try again in a moment.' },
    ],
    ['a Wi-Fi sign-in page', new Reply(200, '<html>'), { status: 0 }],
    ['no answer', DROP, { status: 0, code: 'no_connection' }],
  ])('fails with %s', async (_, answer, error) => {
    jest.spyOn(console, 'error').mockImplementation();
    server.on('POST /card', answer);
    await expect(save()).rejects.toMatchObject(error);
  });
});

describe('an expired token', () => {
  beforeEach(signInWithExpiredToken);

  test('is refreshed once for calls made together, and each is repeated', async () => {
    server.on('POST /refresh', fresh);
    expect(await Promise.all([save(), save(), save()])).toEqual(
      Array(3).fill({ data: { saved: true } }),
    );
    expect(server.received('POST /refresh')).toMatchObject([
      { body: { refresh_token: 'refresh-1', retry_key: '1' } },
    ]);
    expect(stored()).toEqual([fresh.token, fresh.refresh_token]);
  });

  test('signs out when the refresh is refused', async () => {
    server.on('POST /refresh', expired);
    await expect(save()).rejects.toMatchObject({ status: 401 });
    expect(stored()).toEqual([null, null]);
    expect(choseToSignOut()).toBe(false);
  });

  test.each([
    [0, DROP],
    [429, new Reply(429, {})],
    [503, new Reply(503, {})],
  ])('keeps the sign-in when the refresh fails with %d, and recovers', async (status, answer) => {
    jest.spyOn(console, 'error').mockImplementation();
    server.on('POST /refresh', answer);
    await expect(save()).rejects.toMatchObject({ status });
    server.on('POST /refresh', fresh);
    await expect(save()).resolves.toEqual({ data: { saved: true } });
  });

  test('uses the tokens of a tab that refreshed first', async () => {
    server.on('POST /refresh', () => {
      storeFromAnotherTab(fresh);
      return expired;
    });
    await expect(save()).resolves.toEqual({ data: { saved: true } });
  });

  test('never repeats a call as somebody else', async () => {
    server.on('POST /refresh', () => {
      storeFromAnotherTab(tokensFor({ user_id: 8 }, 9));
      return fresh;
    });
    await expect(save()).rejects.toMatchObject({ status: 401 });
    expect(server.received('POST /card')).toHaveLength(1);
  });

  test('does not undo a sign-out made during the refresh', async () => {
    server.on('POST /refresh', () => {
      signOut();
      return fresh;
    });
    await expect(save()).rejects.toMatchObject({ status: 401 });
    expect(stored()).toEqual([null, null]);
  });

  test('is not what any other 401 means', async () => {
    server.on('POST /card', new Reply(401, { message: 'Spent', code: 'bad_link' }));
    await expect(save()).rejects.toMatchObject({ message: 'Spent' });
    expect(server.received('POST /refresh')).toEqual([]);
  });
});

describe('the session', () => {
  test('holds the claims, follows other tabs, and is revoked at sign-out', async () => {
    const changed = jest.fn();
    const stop = onUserChange(changed);
    const { result } = renderHook(useSession);
    expect(result.current).toBeNull();

    storeFromAnotherTab(stale);
    act(() => void dispatchEvent(new StorageEvent('storage')));
    const user = result.current;
    expect(user).toEqual(zoe);

    act(() => signIn(fresh));
    expect(result.current).toBe(user);

    act(signOut);
    expect([result.current, ...stored(), choseToSignOut()]).toEqual([null, null, null, true]);
    expect(changed).toHaveBeenCalledTimes(2);
    await waitFor(() =>
      expect(server.received('POST /revoke')).toMatchObject([
        { body: { refresh_token: 'refresh-2', retry_key: '2' } },
      ]),
    );
    stop();
  });

  test.each(['nonsense', 'a.bnVsbA.c', 'a.e30.c'])('is nobody for the token %s', (token) => {
    signIn({ token, refresh_token: 'x' });
    expect(renderHook(useSession).result.current).toBeNull();
  });
});
