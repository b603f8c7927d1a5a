import { runProject } from './playwright.mjs';
import { run } from './workspace.mjs';

run(process.execPath, ['tooling/bootstrap/prepare.mjs']);
if (!process.env.TEST_DATABASE_URL)
  console.log('SQLite only. For PostgreSQL too: FSYNC=on .ci/with-postgres npm run bench');
runProject('bench', process.argv.slice(2));
