import { text } from 'node:stream/consumers';
import { schemas } from '@drawsheet/contracts/schemas';
import { verifyFile } from '../../app/cli/verify-file';
import { raiseVersion } from '../../league/state/headers';
import { MINUTE } from '../../platform/time';
import { Actor, stagePool, startTestServer } from '../../testing';
import { crowdPool } from '../../testing/crowded-pool';
import { readPool } from '../state/open-pool';
import { poolInPieces, wholePoolFile } from './pool-file';

const ENTRIES = 502;
const SAVERS = 210;

let server, pool;

async function lock(game) {
  await server.travelTo(Date.parse(game.kickoff) + MINUTE);
  await server.runJobs();
}

function faultsOf(file) {
  expect(schemas.exportPool.response.parse(file)).toEqual(file);
  const { altered, doubts } = verifyFile(file, '', (why) => {
    throw new Error(why);
  }).findings;
  return [...altered, ...doubts];
}

beforeAll(async () => {
  server = await startTestServer();
  pool = await stagePool(server, 'weekly', { games: 2 });
  const crowd = await crowdPool(server.env, pool, ENTRIES);
  const save = ({ entry: entryId, tokens }, side) => {
    const picks = pool.games.map((game) => ({ game: game.id, team: game[side].id }));
    const api = pool.as(Object.assign(new Actor(server.transport), { tokens }));
    return api.savePicks({ id: pool.id, entryId, body: { round: 1, picks } });
  };
  for (const side of ['home_team', 'away_team'])
    await Promise.all(crowd.slice(0, SAVERS).map((member) => save(member, side)));
  await lock(pool.games[0]);
});

test('a lock that passes while the file is being sent is left out of it', async () => {
  const pieces = poolInPieces(server.services.db, await readPool(server.services, pool.id));
  const { value: head } = await pieces.next();
  await lock(pool.games[1]);
  const file = JSON.parse(head + (await text(pieces)));
  expect([file.seals.length, file.receipts, faultsOf(file)]).toEqual([1, [], []]);
});

test("a crowd's file is streamed whole, and verifies", async () => {
  const path = `/pools/${pool.id}/exports/season/`;
  const { body: file, headers } = await server.admin.request('GET', path);
  expect(headers['content-length']).toBeUndefined();
  const { entries, standings, picks, receipts, seals } = file;
  expect([entries, standings, picks, receipts, seals].map(({ length }) => length)).toEqual([
    ...[ENTRIES, ENTRIES],
    ...[SAVERS, 2 * SAVERS, 2],
  ]);
  expect(faultsOf(file)).toEqual([]);
});

test('any other change breaks a stream off, and has a file that is held begun again', async () => {
  const { services } = server;
  const stale = await readPool(services, pool.id);
  await raiseVersion(services.db, pool.id, 'everything');
  await expect(text(poolInPieces(services.db, stale))).rejects.toThrow('The pool changed');
  expect(faultsOf(JSON.parse(await wholePoolFile(services, stale)))).toEqual([]);
});
