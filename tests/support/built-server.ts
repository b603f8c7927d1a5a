import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { databaseAt, scratchStorage, sqliteFile } from '@drawsheet/server/testing/scratch-storage';
import { ADMIN, START, World } from '@drawsheet/server/testing/world';
import type { Transport } from '@drawsheet/server/testing/world';
import { SHORT_LIVED } from '@drawsheet/tooling/bootstrap/short-lived.mjs';
import { DatabaseSync } from '@photostructure/sqlite';
import { test } from '@playwright/test';
import { SERVER_JITTER } from './jitter';

export const DRAWSHEET = join(__dirname, '../../server/bin/drawsheet.js');

export type Env = Record<string, string | undefined>;

/** Node's flags and settings for a quick start. A benchmark's server gets none, as in production. */
export function quickStart() {
  const { name, outputDir } = test.info().project;
  if (name === 'bench') return { flags: [], env: {} };
  return {
    flags: [...SHORT_LIVED, '--require', join(__dirname, 'code-cache.cjs')],
    // Each run empties this folder, so the cache is never of another build.
    env: { CODE_CACHE: join(outputDir, 'server.bytecode') },
  };
}

export function overHttp(origin: string): Transport {
  return async ({ method, url, headers, payload }) => {
    const response = await fetch(origin + url, {
      method,
      headers,
      body: payload,
      redirect: 'manual',
    });
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text: await response.text(),
    };
  };
}

/** The built server as a process of its own, with a clock that stands still until moved. */
export class BuiltServer extends World {
  constructor(
    readonly url: string,
    readonly child: ChildProcess,
    readonly env: Env,
    /** All that it has printed. */
    readonly output: () => string,
    start: number,
  ) {
    let now = start;
    const set = async (instant: number) => {
      child.send((now = instant));
      await once(child, 'message');
    };
    super(overHttp(url), { now: () => now, set }, databaseAt(env));
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }
}

export async function launch(
  command: 'serve' | 'demo' | 'demo --no-pools',
  env: Env,
  start = START,
  program = DRAWSHEET,
  // Away from the checkout, so that a developer's .env is not read.
  cwd = tmpdir(),
) {
  const quick = quickStart();
  const child = fork(program, command.split(' '), {
    cwd,
    execArgv: [
      ...quick.flags,
      ...SERVER_JITTER.flags,
      '--require',
      join(__dirname, 'under-test.cjs'),
    ],
    env: {
      PATH: process.env.PATH,
      PORT: '0',
      LOG_LEVEL: 'warn',
      SCORE_FEED_URL: 'off',
      CHAT_URL: 'off',
      PUSH_URL: 'off',
      TEST_CLOCK: String(start),
      ...quick.env,
      ...SERVER_JITTER.env,
      ...env,
    },
    silent: true,
  });
  let output = '';
  let announced: RegExpExecArray | null = null;
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk) => {
        output += chunk;
        // Only until it is found: each search copies all of the output.
        announced ??= /running at (\S+)\n/.exec(output);
        if (announced) resolve(announced[1]);
      });
    }
    child.on('close', () => reject(new Error(`The server stopped:\n${output}`)));
  });
  return new BuiltServer(url, child, env, () => output, start);
}

let installed: Promise<Buffer> | undefined;

/** A SQLite database that holds the built bundles and no user. Taking them in is half of a first start. */
async function installOnce() {
  const { env, remove } = await scratchStorage({ migrated: true });
  await (await launch('serve', env)).stop('SIGTERM');
  const file = new DatabaseSync(sqliteFile(env.DATA_DIR));
  file.exec('delete from outbox');
  file.close();
  return readFile(sqliteFile(env.DATA_DIR)).finally(remove);
}

/** Lends an empty install with one superuser, and removes it afterwards. */
export async function withServer(env: Env, use: (server: BuiltServer) => Promise<void>) {
  const storage = await scratchStorage({ migrated: true });
  if (!storage.env.DATABASE_URL)
    await writeFile(sqliteFile(storage.env.DATA_DIR), await (installed ??= installOnce()));
  const server = await launch('serve', { RATE_LIMITS: 'off', ...ADMIN, ...storage.env, ...env });
  try {
    await use(server);
  } finally {
    await server.stop();
    await storage.remove();
  }
}
