import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_MANAGER, DEMO_PLAYER, expect, openAs } from '../support/fixtures';
import { test } from './installs';

const root = join(__dirname, '../..');
const SQLITE_BINARY = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';

test('the packed file installs in an empty folder, and serves and demos from there', async ({
  installs,
  page,
}) => {
  const folder = installs.folder();
  const run = (cwd: string, command: string, ...args: string[]) =>
    execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  run(root, 'npm', 'pack', `--pack-destination=${folder}`);
  const [packed] = readdirSync(folder);
  expect(run(folder, 'tar', 'tzf', packed)).not.toMatch(/\/src\/|node_modules/);

  writeFileSync(join(folder, 'package.json'), '{}');
  // The one install script would spend minutes compiling the driver that the workspace already has.
  run(folder, 'npm', 'install', '--ignore-scripts', '--prefer-offline', `./${packed}`);
  cpSync(join(root, SQLITE_BINARY), join(folder, SQLITE_BINARY));
  expect(run(folder, 'npx', 'drawsheet', '--help')).toContain('serve');

  const program = join(folder, 'node_modules/.bin/drawsheet');
  const empty = await installs.launch('serve', installs.sqlite(), undefined, program);
  await expect.poll(empty.output).toMatch(/\/setup\/\w+/);
  await page.goto(`${empty.url}/api/reference`);
  await expect(page.getByText('Create an account').first()).toBeVisible();

  const demo = await installs.launch('demo', {}, undefined, program);
  for (const league of (await demo.visitor.api.listLeagues()).filter(
    ({ phase }) => phase === 'current',
  )) {
    await openAs(page, demo, DEMO_PLAYER, `/${league.kind}/${league.id}`);
    await expect(page.getByRole('button', { name: 'Add picks' }).first()).toBeVisible();
  }
  await openAs(page, demo, DEMO_MANAGER, '/general-panel/');
  await expect(page.getByText('Manual Pay').first()).toBeVisible();
  await demo.stop('SIGTERM');
});
