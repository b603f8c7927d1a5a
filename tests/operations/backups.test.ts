import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, stageSeason } from '../support/fixtures';
import { drawsheet, playAWeek, resultsOn, test } from './installs';

test('a backup taken while serving restores to the same standings', async ({ installs }) => {
  const env = installs.sqlite();
  const file = join(installs.folder(), 'backup.db');
  const server = await installs.serve(env);
  const { league } = await playAWeek(server);
  const results = await resultsOn(server);
  expect(results.matchup.player1.score).toBe(58);
  expect(drawsheet(['backup', file], env)).toEqual({ status: 0, output: `Backed up to ${file}\n` });
  expect(drawsheet(['backup', file], env).output).toContain('already exists');

  await league.finish(1, () => [30, 0]);
  expect(await resultsOn(server)).not.toEqual(results);
  expect(drawsheet(['restore', file], env)).toMatchObject({
    status: 1,
    output: expect.stringContaining('Stop it first'),
  });
  await server.stop('SIGKILL');

  const cutShort = join(installs.folder(), 'cut-short.db');
  writeFileSync(cutShort, readFileSync(file).subarray(0, 20_000));
  expect(drawsheet(['restore', cutShort], env).output).toContain('not a sound Drawsheet backup');
  expect(drawsheet(['restore', file], env).output).toContain('The database that it replaced is at');
  expect(await resultsOn(await installs.serve(env, server.now()))).toEqual(results);
});

test('SQLite copies into PostgreSQL, and pg_dump carries it on from there', async ({
  installs,
}) => {
  const [sqlite, first, second] = [
    installs.sqlite(),
    await installs.postgres(),
    await installs.postgres(),
  ];
  const server = await installs.serve(sqlite);
  await playAWeek(server);
  const results = await resultsOn(server);
  const copy = () => drawsheet(['copy-to-postgres', first.DATABASE_URL], sqlite);
  expect(copy().output).toContain('Stop it first');
  await server.stop('SIGTERM');
  expect(copy()).toMatchObject({ status: 0, output: expect.stringContaining('cards: 2 rows') });
  expect(copy().output).toContain('already has users');

  const onPostgres = await installs.serve(first, server.now());
  expect(await resultsOn(onPostgres)).toEqual(results);
  expect(drawsheet(['backup'], first).output).toContain('pg_dump');

  const dump = join(installs.folder(), 'drawsheet.dump');
  const postgres = (program: string, ...args: string[]) =>
    execFileSync(join(process.env.TEST_POSTGRES_BIN ?? '', program), args);
  postgres('pg_dump', '--format=custom', `--file=${dump}`, first.DATABASE_URL);
  postgres(
    'pg_restore',
    '--no-owner',
    '--single-transaction',
    `--dbname=${second.DATABASE_URL}`,
    dump,
  );
  const restored = await installs.serve(second, server.now());
  expect(await resultsOn(restored)).toEqual(results);
  expect((await stageSeason(restored, 'kfl')).id).toBe(2);
});
