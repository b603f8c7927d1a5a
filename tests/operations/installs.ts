import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LoopbackFeed } from '@drawsheet/server/testing/feed';
import { scratchStorage } from '@drawsheet/server/testing/scratch-storage';
import { DRAWSHEET, launch, quickStart } from '../support/built-server';
import type { BuiltServer, Env } from '../support/built-server';
import { ADMIN, test as base, stageWeek } from '../support/fixtures';

/** Empty installs and their servers, all removed when the test ends. */
export class Installs {
  readonly cleanUps: (() => unknown)[] = [];

  folder() {
    const folder = mkdtempSync(join(tmpdir(), 'drawsheet-test-'));
    this.cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  sqlite() {
    return { DATA_DIR: this.folder() };
  }

  async postgres() {
    const { env, remove } = await scratchStorage();
    this.cleanUps.push(remove);
    return env as Required<typeof env>;
  }

  async feed() {
    const feed = await new LoopbackFeed().start();
    this.cleanUps.push(() => feed.stop());
    return feed;
  }

  async launch(...args: Parameters<typeof launch>) {
    const server = await launch(...args);
    this.cleanUps.push(() => server.stop());
    return server;
  }

  serve(env: Env, now?: number) {
    return this.launch('serve', { RATE_LIMITS: 'off', ...ADMIN, ...env }, now);
  }
}

export const test = base.extend<{ installs: Installs }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  installs: async ({}, use) => {
    const installs = new Installs();
    await use(installs);
    for (const cleanUp of installs.cleanUps.reverse()) await cleanUp();
  },
});

export function drawsheet(args: string[], env: Env, input = '') {
  const quick = quickStart();
  const command = [...quick.flags, DRAWSHEET, ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd: tmpdir(),
    env: { ...quick.env, ...env },
    input,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

export const postgresProgram = (program: string, args: string[], input?: Buffer) =>
  execFileSync(join(process.env.TEST_POSTGRES_BIN ?? '', program), args, { input });

export async function playAWeek(server: BuiltServer) {
  const staged = await stageWeek(server, 'cfl');
  await staged.league.saveCard(staged.ann, 'home');
  await staged.league.saveCard(staged.bob, 'away');
  await staged.league.lock();
  await staged.league.finish();
  return staged;
}

export async function resultsOn(server: BuiltServer) {
  const api = server.admin.in({ kind: 'cfl' });
  return { standings: await api.standings(), matchup: await api.matchup({ id: 1 }) };
}
