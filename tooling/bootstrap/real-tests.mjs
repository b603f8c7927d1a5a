import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runProject } from './playwright.mjs';
import { root, run } from './workspace.mjs';

const [given = '', ...args] = process.argv.slice(2);
const folder = resolve(process.env.INIT_CWD ?? '.', given);

if (!given || !['cases', 'data'].every((name) => existsSync(join(folder, name)))) {
  console.error('Name a folder that holds cases/ and data/: npm run test:real -- <folder>');
  process.exit(1);
}

run(process.execPath, [join(root, 'tooling/bootstrap/prepare.mjs')]);
runProject('real', args, { REAL_DATA: folder });
