import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildApp } from '../app';
import { startTestServer } from '../testing';

const SCRIPT = 'app.0123456789abcdef.js';
const release = (entry) => JSON.stringify({ entry, preload: [SCRIPT, 'app.css'] });

let services, app, installRoot;

function install(path, text) {
  mkdirSync(dirname(join(installRoot, path)), { recursive: true });
  writeFileSync(join(installRoot, path), text);
}

const remotesIn = ({ body }) => JSON.parse(/id="remotes">(.*?)<\/script>/.exec(body)[1]);

beforeAll(async () => {
  ({ services } = await startTestServer());
  installRoot = join(services.config.DATA_DIR, 'install');
  app = await buildApp({ ...services, config: { ...services.config, installRoot } });
});

beforeEach(() => {
  install('shell/dist/index.html', '<html><head></head></html>');
  install('league-cfl/dist/release.json', release('one.js'));
  install('league-kfl/dist/release.json', '{"half written');
  install('admin-app/dist/release.json', release('two.js'));
  install(`league-cfl/dist/${SCRIPT}`, 'plain');
  install(`league-cfl/dist/${SCRIPT}.br`, 'brotli');
});

test.each([
  ['/', []],
  ['/password-reset/Nw/abc/', []],
  ['/CFL/3/History?week=2', ['cfl/one.js', `cfl/${SCRIPT}`, 'cfl/app.css']],
  ['/rules/cfl', ['cfl/one.js', `cfl/${SCRIPT}`, 'cfl/app.css']],
  ['/general-panel?x=1', ['admin/two.js', `admin/${SCRIPT}`, 'admin/app.css']],
  ['/kfl/4', []],
])('%s is the page, naming the sound remotes and preloading %j', async (url, preloads) => {
  const page = await app.inject(url);
  expect([page.statusCode, page.headers['cache-control']]).toEqual([200, 'no-cache']);
  expect(remotesIn(page)).toEqual({ cfl: '/static/cfl/one.js', admin: '/static/admin/two.js' });
  expect(page.body.match(/(?<=href="\/static\/)[^"]+/g) ?? []).toEqual(preloads);
});

test('a rebuilt remote is named at once, and its name stays text', async () => {
  install('league-cfl/dist/release.json', release('"></script>$&.js'));
  const page = await app.inject('/cfl/3');
  expect(remotesIn(page).cfl).toBe('/static/cfl/"></script>$&.js');
  expect(page.body.match(/<\/script>/g)).toHaveLength(1);
});

test.each([
  ['gzip, br', 'brotli'],
  ['identity', 'plain'],
])('an asset asked for as %s is cached for good', async (encoding, body) => {
  const asset = await app.inject({
    url: `/static/cfl/${SCRIPT}`,
    headers: { 'accept-encoding': encoding },
  });
  expect(asset.body).toBe(body);
  expect(asset.headers['cache-control']).toBe('public, max-age=31536000, immutable');
});

test.each([
  ['GET', '/static/cfl/gone.0123456789abcdef.js'],
  ['GET', '/static/cfl/release.json'],
  ['GET', '/static/other/app.js'],
  ['GET', '/api/nothing/'],
  ['POST', '/Home'],
])('%s %s is an uncached 404, not the page', async (method, url) => {
  const reply = await app.inject({ method, url });
  expect([reply.statusCode, reply.json().code]).toEqual([404, 'not_found']);
  expect(reply.headers['cache-control'] ?? '').not.toContain('immutable');
});

test('an install that is not built says what to run', async () => {
  rmSync(join(installRoot, 'shell'), { recursive: true });
  expect(await app.inject('/')).toMatchObject({
    statusCode: 503,
    body: expect.stringContaining('npm run build'),
  });
});

test("only the site's own scripts may run, and HTTPS is demanded only where it is in use", async () => {
  const { headers } = await app.inject('/');
  expect(headers['content-security-policy'].split(';')).toContain("script-src 'self'");
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers['strict-transport-security']).toBeUndefined();

  const secure = await buildApp({ ...services, publicUrl: 'https://pool.example.com' });
  expect((await secure.inject('/')).headers['strict-transport-security']).toMatch(/^max-age=/);
});
