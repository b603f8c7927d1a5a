import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { buildApp } from '../../app/app';
import { startTestServer } from '../../testing';
import { entriesIn, nameOf, startSampleSite, urlOf } from '../../testing/sample-builds';

let site, app;

beforeAll(async () => {
  site = await startSampleSite();
  app = site.app;
  const folder = site.install('cfl', 'second');
  writeFileSync(join(folder, `${nameOf('second')}.br`), brotliCompressSync('a stale copy'));
  await site.restart();
});

const CFL = [urlOf('cfl', 'second'), urlOf('cfl', 'second', 'css')];

test.each([
  ['/', [urlOf('shell', 'first', 'css')]],
  ['/password-reset/Nw/abc/', []],
  ['/CFL/3/History?week=2', CFL],
  ['/rules/cfl', CFL],
  ['/general-panel?x=1', [urlOf('admin', 'first'), urlOf('admin', 'first', 'css')]],
])('%s is the page, naming the live entries and preloading %j', async (url, preloads) => {
  const page = await app.inject(url);
  expect([page.statusCode, page.headers['cache-control']]).toEqual([200, 'no-cache']);
  expect(entriesIn(page)).toEqual({
    shell: urlOf('shell', 'first'),
    cfl: urlOf('cfl', 'second'),
    kfl: urlOf('kfl', 'first'),
    admin: urlOf('admin', 'first'),
  });
  expect(page.body.match(/(?<=href=")[^"]+/g) ?? []).toEqual(preloads);
});

test.each([
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['identity', undefined, (bytes) => bytes],
  ['', undefined, (bytes) => bytes],
])('a file asked for as "%s" is cached for good', async (accepted, encoding, decode) => {
  const file = await app.inject({ url: CFL[0], headers: { 'accept-encoding': accepted } });
  expect(String(decode(file.rawPayload))).toBe('second');
  expect(file.headers['content-encoding']).toBe(encoding);
  expect(file.headers).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-type': 'text/javascript; charset=utf-8',
    vary: 'accept-encoding',
  });
});

test.each([
  ['GET', urlOf('kfl', 'second')],
  ['GET', '/static/cfl/release.json'],
  ['GET', '/static/cfl/a%00b'],
  ['GET', '/static/other/app.js'],
  ['GET', urlOf('a%00b', 'first')],
  ['GET', '/api/nothing/'],
  ['POST', '/Home'],
])('%s %s is an uncached 404, not the page', async (method, url) => {
  const reply = await app.inject({ method, url });
  expect([reply.statusCode, reply.json().code]).toEqual([404, 'not_found']);
  expect(reply.headers['cache-control'] ?? '').not.toContain('immutable');
});

test("only the site's own scripts may run, and HTTPS is demanded only where it is in use", async () => {
  const { headers } = await app.inject('/');
  expect(headers['content-security-policy'].split(';')).toContain("script-src 'self'");
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers['strict-transport-security']).toBeUndefined();

  const secure = await buildApp({ ...site.services, publicUrl: 'https://pool.example.com' });
  expect((await secure.inject('/')).headers['strict-transport-security']).toMatch(/^max-age=/);
});

test.each(['/api/health/', CFL[0]])('%s can run nothing, if opened as a page', async (url) => {
  expect((await app.inject(url)).headers).toMatchObject({
    'content-security-policy': "default-src 'none'",
    'x-content-type-options': 'nosniff',
  });
});

test("the API's reference is a page", async () => {
  const { headers } = await app.inject('/api/reference/');
  expect(headers['content-security-policy'].split(';')).toContain("script-src 'self'");
  expect(headers['content-type']).toContain('text/html');
  const { body } = await app.inject('/api/reference/json');
  expect(JSON.parse(body)).toEqual((await app.inject('/api/openapi.json')).json());
  expect(body).not.toContain('$ref');
  expect((await app.inject('/api/reference/static/swagger-ui.css')).body).toContain('.swagger-ui');
  expect((await app.inject('/api/reference/static/none.js')).statusCode).toBe(404);
});

test('a page costs one query, and a file none after its first', async () => {
  const transformQuery = jest.fn(({ node }) => node);
  const db = site.services.db.withPlugin({ transformQuery, transformResult: (x) => x.result });
  const counted = await buildApp({ ...site.services, db });
  const visit = () => Promise.all(['/cfl/1', ...CFL].map((url) => counted.inject(url)));
  await visit();
  transformQuery.mockClear();
  await visit();
  expect(transformQuery).toHaveBeenCalledTimes(1);
});

test('an install that is not built says what to run', async () => {
  expect(await (await startTestServer()).app.inject('/')).toMatchObject({
    statusCode: 503,
    body: expect.stringContaining('npm run build'),
  });
});

test('without the database, what was served still is, and the rest says so plainly', async () => {
  const { app, services } = await startSampleSite();
  const statuses = (...urls) =>
    Promise.all(urls.map(async (url) => (await app.inject(url)).statusCode));
  await statuses('/', urlOf('kfl', 'first'));
  for (const table of ['stored_values', 'release_files'])
    await sql`drop table ${sql.table(table)}`.execute(services.db);
  expect(await statuses('/', urlOf('kfl', 'first'))).toEqual([200, 200]);
  expect(await app.inject(urlOf('cfl', 'first'))).toMatchObject({
    statusCode: 503,
    body: expect.stringContaining('Try again'),
  });
});
