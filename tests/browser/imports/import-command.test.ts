import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { DRAWSHEET } from '../../support/built-server';
import { expect, stageSeason, test } from '../../support/fixtures';

test('`drawsheet import` works beside a running server', async ({ server }, testInfo) => {
  const league = await stageSeason(server, 'kfl');
  const file = testInfo.outputPath('week-1-UTC.csv');
  writeFileSync(
    file,
    'Date,Away,Home\n2023-09-12 00:15,Bills,New York\n2023-09-11 00:20,DAL,NYG\n2023-09-17 20:25,NYJ,DAL',
  );
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [DRAWSHEET, 'import', 'kfl', ...args], {
      cwd: tmpdir(),
      env: server.env,
      encoding: 'utf8',
    });
  const answer = ['--team', 'New York=Jets'];

  expect(run('missing.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('missing.csv'),
  });
  expect(run(file)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Row 2: "New York" could be'),
  });
  expect(run(file, ...answer, '--dry-run')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Buffalo Bills at New York Jets; Mon, Sep 11, 8:15 PM EDT'),
  });
  expect((await league.manager.listGames()).total).toBe(0);

  expect(JSON.parse(run(file, ...answer, '--json').stdout)).toMatchObject({
    applied: true,
    created: 3,
  });
  expect((await league.manager.listGames()).total).toBe(3);
});
