import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../platform/time';
import { stagePool } from '../../testing';
import { arrive } from '../../testing/arriving';
import { SEEDS } from '../../testing/dice';
import {
  checkPicks,
  checkReceipts,
  checkStandings,
  keepReceipts,
} from '../../testing/faults/pools/checks';
import {
  LOCK_EVENTS,
  savesWaitWhileAnotherServerReveals,
} from '../../testing/faults/pools/lock-events';
import { PoolRun } from '../../testing/faults/pools/pool-run';
import { clusterWithMembers } from '../../testing/faults/pools/simulate-pool';
import { intercepting } from '../../testing/faults/statements';
import { playersFor, POOL_PLAYERS } from '../../testing/pool-players';
import { sealLocks } from '../receipts/seal-locks';
import { readPool } from '../state/open-pool';

let cluster, members;
beforeAll(async () => ({ cluster, members } = await clusterWithMembers(SEEDS[0])));

describe.each(
  SEEDS.flatMap((seed) => playersFor(seed).map(([name, player]) => [name, seed, player] as const)),
)('a %s pool (seed %i)', (_, seed, player) => {
  test.each(LOCK_EVENTS.map((event) => [event.name, event] as const))(
    'counts what came in time, and nothing else, when %s',
    async (_, event) => {
      const run = await PoolRun.start(cluster, player, members, seed);
      await run.saveAnew();
      // Where each game has its own lock, the first may hold nobody's pick.
      let refused = 0;
      for (const kickoff of run.kickoffs) if (refused === 0) refused = await event(run, kickoff);
      expect(refused).toBeGreaterThan(0);

      await keepReceipts(run);
      await cluster.travelTo(cluster.now() + MINUTE);
      const { services } = cluster.spare;
      await sealLocks(services, await readPool(services, run.id));
      for (const check of [checkPicks, checkStandings, checkReceipts]) await check(run);
    },
  );
});

test('a save that came before a reveal counts, though its server pauses as it asks when that was', async () => {
  const [[, player]] = POOL_PLAYERS;
  const run = await PoolRun.start(cluster, player, members, 1);
  let hasPaused = false;
  const pauseOnce = async (sql: string) => {
    if (hasPaused || !sql.includes('as "age"')) return;
    hasPaused = true;
    await pause(500);
  };
  await intercepting(cluster.db, pauseOnce, () =>
    savesWaitWhileAnotherServerReveals(run, run.kickoffs[0]),
  );
  expect(hasPaused).toBe(true);
  await checkPicks(run);
});

test('a reveal waits for the saves before its own lock, and a digest shuts out one that is still queued', async () => {
  const [[, player]] = POOL_PLAYERS;
  const run = await PoolRun.start(cluster, player, members, 1);
  const [kickoff] = run.kickoffs;
  const [slow, { services }] = cluster.servers;
  const savesAwaited = async () => {
    const league = await services.leagues.read(run.id);
    return league.contest.locks.savesSince(services.db, league, kickoff, kickoff - MINUTE);
  };
  await cluster.travelTo(kickoff - 10 * SECOND);
  const queued = await run.choose();
  expect(await savesAwaited()).toBe(0);
  await run.saveAnew(run.seats.slice(1));
  expect(await savesAwaited()).toBe(members.length - 1);

  let letIn;
  slow.services.arrivals.intake = new Promise((resolve) => (letIn = resolve));
  const { answers } = await arrive(slow, 1, () => run.send(queued[0], { through: slow }));
  await cluster.travelTo(kickoff + MINUTE);
  await sealLocks(services, await readPool(services, run.id));
  letIn();
  slow.services.arrivals.intake = undefined;
  expect(await answers).toBe('window_closed');
  await run.saveAnew();
  expect(await savesAwaited()).toBe(0);
});

test('the one game that has locked picks cannot be deleted, even from a round that has none', async () => {
  const field = [['Elk', 'Fox', 'Gnu', 'Yak']];
  const pool = await stagePool(cluster, 'bracket', { field, players: [members[0]] });
  const [[elk, fox]] = pool.record.field as { id: number }[][];
  await pool.entrants[0].save({ rounds: [[elk.id, fox.id], [elk.id]] });
  const final = await pool.addGame({ round: 2, home: 'Elk', away: 'Fox' });
  await cluster.travelTo(final.kickoff);
  await expect(
    pool.manager.deletePoolGame({ id: pool.id, gameId: final.id }),
  ).rejects.toMatchObject({
    code: 'game_in_use',
  });
});
