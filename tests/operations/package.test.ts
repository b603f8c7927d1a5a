import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_MANAGER, DEMO_PLAYER, expect, openAs } from '../support/fixtures';
import { test } from './installs';

const root = join(__dirname, '../..');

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
  run(folder, 'npm', 'install', '--engine-strict', '--prefer-offline', `./${packed}`);
  // npm 12 would block a script, and one that compiles needs a compiler.
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const scripted = Object.keys(packages).filter((name) => packages[name].hasInstallScript);
  expect(scripted).toEqual([]);
  expect(run(folder, 'npx', 'drawsheet', '--help')).toContain('serve');

  const program = join(folder, 'node_modules/.bin/drawsheet');
  const empty = await installs.launch('serve', installs.sqlite(), undefined, program);
  await expect.poll(empty.output).toMatch(/\/setup\/\w+/);
  await page.goto(`${empty.url}/api/reference`);
  await page.getByRole('link', { name: 'users', exact: true }).click();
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
