import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../support/fixtures';
import { test } from './installs';

const root = join(__dirname, '../..');

const note = (label: string) =>
  `export function Note() { return <input aria-label="${label}" />; }`;

/** A copy of the KFL package, with one more component, whose source the test may edit. */
function copyOfKfl(workspace: string) {
  const folder = join(workspace, 'league-kfl');
  for (const name of ['src', 'package.json', 'rspack.config.mjs'])
    cpSync(join(root, 'league-kfl', name), join(folder, name), { recursive: true });
  for (const name of ['tooling', 'league-kfl/node_modules'])
    symlinkSync(join(root, name), join(workspace, name), 'junction');

  const remote = join(folder, 'src/remote.tsx');
  const source = readFileSync(remote, 'utf8').replace(/<LeagueApp .*\/>/, '<><Note />$&</>');
  writeFileSync(remote, `import { Note } from './note';\n${source}`);
  writeFileSync(join(folder, 'src/note.tsx'), note('Before'));
  return folder;
}

test('an edit to a remote shows inside a running shell, and what was typed stays', async ({
  page,
  server,
  installs,
}) => {
  const folder = copyOfKfl(installs.folder());
  const develop = spawn(process.execPath, [join(root, 'tooling/develop/develop.mjs'), server.url], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(develop, 'exit');
  installs.cleanUps.push(() => develop.kill('SIGKILL') && stopped);
  const url = await new Promise((resolve, reject) => {
    develop.stdout.on('data', (text) => {
      const address = /Open (\S+)/.exec(text);
      if (address) resolve(address[1]);
    });
    void stopped.then(() => reject(new Error('The development server stopped.')));
  });

  await page.goto(`${url}/rules/kfl`);
  await page.getByLabel('Before').fill('typed');
  writeFileSync(join(folder, 'src/note.tsx'), note('After'));
  await expect(page.getByLabel('After')).toHaveValue('typed');

  // Not a component, so the page reloads itself.
  const ruleBook = join(folder, 'src/rule-book.ts');
  writeFileSync(ruleBook, `${readFileSync(ruleBook, 'utf8')}\ndocument.body.append('Edited');`);
  await expect(page.locator('body')).toContainText('Edited');

  await page.getByRole('link', { name: 'CFL Rules' }).click();
  await expect(page.getByLabel('After')).toBeHidden();
  await expect(page.getByText('General Rules')).toBeVisible();
});
