import { runProject } from './playwright.mjs';
import { run } from './workspace.mjs';

if (!process.env.TEST_POSTGRES_RESTART) {
  console.error(
    'These tests need a PostgreSQL server of their own: .ci/with-postgres npm run test:operations',
  );
  process.exit(1);
}

run(process.execPath, ['tooling/bootstrap/prepare.mjs']);
runProject('operations', process.argv.slice(2));
