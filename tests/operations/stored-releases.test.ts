import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { removeTestServers, startTestServer } from '@drawsheet/server/testing/test-server';
import { version } from '../../package.json';
import { Actor, expect } from '../support/fixtures';
import { drawsheet, test } from './installs';
import { fillInstall, recordAnswers } from './sample-install';

/** A folder for each release, written once by that release and never changed. */
const STORED = join(__dirname, 'stored');

const postgres = (program: string, args: string[], input?: Buffer) =>
  execFileSync(join(process.env.TEST_POSTGRES_BIN ?? '', program), args, { input });

for (const release of readdirSync(STORED)) {
  const stored = (file: string) => gunzipSync(readFileSync(join(STORED, release, `${file}.gz`)));

  for (const database of ['SQLite', 'PostgreSQL']) {
    test(`${release} on ${database} opens, and answers as it did`, async ({ installs }) => {
      const env = database === 'SQLite' ? installs.sqlite() : await installs.postgres();
      if ('DATABASE_URL' in env)
        postgres('psql', ['--set=ON_ERROR_STOP=1', env.DATABASE_URL], stored('postgres.sql'));
      else writeFileSync(join(env.DATA_DIR, 'drawsheet.db'), stored('sqlite.db'));

      const { now, users } = JSON.parse(String(stored('answers.json')));
      const server = await installs.serve(env, now);
      expect(users).toHaveLength(2);
      for (const { email, password, answers } of users) {
        const user = new Actor(server.transport, 0, email, password);
        expect(Object.keys(answers).length).toBeGreaterThan(30);
        // Later releases may add fields.
        for (const [path, body] of Object.entries(answers))
          expect.soft(await user.request('GET', path), path).toMatchObject({ status: 200, body });
      }

      const player = new Actor(server.transport, 0, users[1].email, users[1].password);
      const { card } = await player.in({ kind: 'kfl' }).pickForm();
      const body = { tiebreaker: 51, version: card?.version };
      expect(await player.in({ kind: 'kfl' }).amendCard({ id: card?.id ?? 0, body })).toMatchObject(
        { tiebreaker: 51, picks: card?.picks },
      );
    });
  }
}

if (process.env.STORE_RELEASE) {
  test(`store ${version}`, async ({ installs }) => {
    const folder = join(STORED, version);
    expect(existsSync(folder), `${version} is stored already`).toBe(false);
    const [sqlite, { DATABASE_URL }] = [installs.sqlite(), await installs.postgres()];
    const server = await startTestServer({ ...sqlite, DATABASE_URL: undefined });
    const { player, paths } = await fillInstall(server);
    const users = [];
    for (const user of [server.admin, player]) {
      const { email, password } = user;
      users.push({ email, password, answers: await recordAnswers(user, paths) });
    }
    await removeTestServers();

    const backup = join(installs.folder(), 'sqlite.db');
    expect(drawsheet(['backup', backup], sqlite).status).toBe(0);
    expect(drawsheet(['copy-to-postgres', DATABASE_URL], sqlite).status).toBe(0);
    const files = {
      'sqlite.db': readFileSync(backup),
      'postgres.sql': postgres('pg_dump', ['--no-owner', DATABASE_URL]),
      'answers.json': JSON.stringify({ now: server.now(), users }),
    };
    mkdirSync(folder);
    for (const [name, content] of Object.entries(files))
      writeFileSync(join(folder, `${name}.gz`), gzipSync(content));
  });
}
