import { runProject } from './playwright.mjs';
import { pnpm, run } from './workspace.mjs';

run(process.execPath, ['tooling/bootstrap/prepare.mjs']);
pnpm(['--dir=tests/bench/lighthouse', 'install', '--frozen-lockfile', '--prod=false']);
if (!process.env.TEST_DATABASE_URL)
  console.log('SQLite only. For PostgreSQL too: FSYNC=on .ci/with-postgres npm run bench');
runProject('bench', process.argv.slice(2));
