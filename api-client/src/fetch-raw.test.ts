import { configureClient, download, fetchRaw, signIn } from '.';
import { DROP, Reply, scriptedServer, tokensFor } from './testing/scripted-server';

const server = scriptedServer();
configureClient({ sessionPaths: { refresh: '/refresh', revoke: '/revoke' } });

test('a download refreshes an expired token, and saves the file under its name', async () => {
  const [stale, fresh] = [1, 2].map((serial) => tokensFor({ user_id: 7 }, serial));
  signIn(stale);
  server.on('POST /refresh', fresh);
  server.on('GET /ledger', ({ token }) =>
    token === fresh.token ? 'a,b' : new Reply(401, { message: 'Expired', code: 'not_signed_in' }),
  );
  URL.createObjectURL = jest.fn(() => 'blob:ledger');
  const click = jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation();

  await download({ path: '/ledger' }, 'ledger.csv');

  expect(await URL.createObjectURL.mock.calls[0][0].text()).toBe('a,b');
  expect(click.mock.contexts).toMatchObject([{ download: 'ledger.csv', href: 'blob:ledger' }]);
});

test.each([
  [new Reply(403, { message: 'Managers only' }), { status: 403, message: 'Managers only' }],
  [DROP, { status: 0 }],
])('a raw fetch fails like any other call', async (answer, error) => {
  server.on('GET /ledger', answer);
  await expect(fetchRaw({ path: '/ledger' })).rejects.toMatchObject(error);
});
