import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, renameSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import type { BuiltServer } from '../support/built-server';
import { Actor, expect, stageWeek } from '../support/fixtures';
import { test } from './installs';

/** Ann's card, saved once with a tiebreaker of 1. */
async function cardOn(server: BuiltServer) {
  const { league, ann } = await stageWeek(server, 'cfl');
  const { id } = await league.saveCard(ann, 'home', { tiebreaker: 1 });
  return {
    save: (tiebreaker: number) => league.as(ann).amendCard({ id, body: { tiebreaker } }),
    async storedOn({ transport }: BuiltServer) {
      const owner = new Actor(transport, ann.id, ann.email, ann.password);
      owner.tokens = ann.tokens;
      return (await league.as(owner).pickForm()).card.tiebreaker;
    },
  };
}

const FULL = {
  status: 503,
  code: 'storage_full',
  message: expect.stringContaining('disk is full'),
};
const LOST = { status: 503, code: 'database_lost', message: expect.stringContaining('database') };

const healthOf = async ({ visitor }: BuiltServer) =>
  (await visitor.request('GET', '/health/')).status;

test('a disk that fills up refuses saves, serves reads, and needs no restart', async ({
  installs,
}) => {
  const env = installs.sqlite();
  const server = await installs.serve(env);
  const { save, storedOn } = await cardOn(server);
  const limitFiles = (bytes: number | 'unlimited') =>
    execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);

  limitFiles(0);
  await expect(save(2)).rejects.toMatchObject(FULL);
  await expect(server.signUp('Cal')).rejects.toMatchObject(FULL);
  expect(await storedOn(server)).toBe(1);

  limitFiles('unlimited');
  await save(3);
  limitFiles(0);
  await expect(save(4)).rejects.toMatchObject(FULL);
  await server.stop('SIGKILL');
  expect(await storedOn(await installs.serve(env))).toBe(3);
});

test('no card is saved into a SQLite file that was moved, replaced or deleted', async ({
  installs,
}) => {
  const env = installs.sqlite();
  const server = await installs.serve(env);
  const { save, storedOn } = await cardOn(server);
  const [file, aside] = ['drawsheet.db', 'aside.db'].map((name) => join(env.DATA_DIR, name));

  for (const part of ['', '-wal']) {
    renameSync(file + part, aside);
    await expect(save(2)).rejects.toMatchObject(LOST);
    copyFileSync(aside, file + part);
    await expect(save(2)).rejects.toMatchObject(LOST);
    expect(await healthOf(server)).toBe(503);
    renameSync(aside, file + part);
    expect(await storedOn(server)).toBe(1);
  }
  await save(3);
  expect(await healthOf(server)).toBe(200);

  rmSync(env.DATA_DIR, { recursive: true });
  await expect(save(4)).rejects.toMatchObject(LOST);
  expect(server.output()).toContain(`${file} was removed or replaced`);
});

/** A line to the test's own PostgreSQL, which can be cut. */
async function lineTo(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  const line = {
    url: '',
    /** It is cut when the server sends this. */
    cutAt: null as string | null,
    /** A connection on which the server sends this stays open, and carries nothing more. */
    silentAt: null as string | null,
    cut() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
    async mend(at = Number(new URL(line.url).port)) {
      line.cutAt = null;
      await once(relay.listen(at, '127.0.0.1'), 'listening');
    },
  };
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(port), host: hostname, noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    near.on('data', (bytes) => {
      if (line.cutAt && bytes.includes(line.cutAt)) line.cut();
      else if (line.silentAt && bytes.includes(line.silentAt)) far.unpipe(near).destroy();
      else far.write(bytes);
    });
    far.pipe(near);
  });
  await line.mend(0);
  const near = { port: (relay.address() as AddressInfo).port };
  line.url = Object.assign(new URL(databaseUrl), near).href;
  return line;
}

test('a PostgreSQL that is lost in the middle of a save refuses it, until it is back', async ({
  installs,
}) => {
  const env = await installs.postgres();
  const line = await lineTo(env.DATABASE_URL);
  installs.cleanUps.push(() => line.cut());
  const server = await installs.serve({ ...env, DATABASE_URL: line.url });
  const { save, storedOn } = await cardOn(server);

  for (const statement of ['begin', 'insert into "cards"', 'commit']) {
    line.cutAt = statement;
    await expect(save(2)).rejects.toMatchObject(LOST);
    await expect(save(2)).rejects.toMatchObject(LOST);
    expect(await healthOf(server)).toBe(503);
    await line.mend();
    expect(await storedOn(server)).toBe(1);
  }
  await save(3);
  expect(await storedOn(await installs.serve(env))).toBe(3);
});

test('a PostgreSQL that falls silent in the middle of a save refuses it', async ({ installs }) => {
  const env = await installs.postgres();
  const line = await lineTo(env.DATABASE_URL);
  installs.cleanUps.push(() => line.cut());
  const server = await installs.serve({ ...env, DATABASE_URL: line.url, DATABASE_TIMEOUT: '4' });
  const { save, storedOn } = await cardOn(server);

  line.silentAt = 'insert into "cards"';
  await expect(save(2)).rejects.toMatchObject(LOST);
  line.silentAt = null;
  expect(await storedOn(server)).toBe(1);
  await save(3);
  expect(await storedOn(server)).toBe(3);
});
