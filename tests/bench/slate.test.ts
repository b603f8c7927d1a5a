import { freeValues, seededRandom, shuffled } from '@drawsheet/rules';
import { crowdPool } from '@drawsheet/server/testing/crowded-pool';
import { expect, test } from '@playwright/test';
import type { BuiltServer } from '../support/built-server';
import { stagePool } from '../support/fixtures';
import type { StagedPool } from '../support/fixtures';
import { expectLightExports } from './support/exports';
import { load, median, repeat } from './support/load';
import { canRunOn, DATABASES, withRig } from './support/rig';
import { timesTheBaseline } from './support/rounds';

const ENTRIES = Number(process.env.BENCH_ENTRIES ?? 10_000);
const [GAMES, ROUNDS, FINALS] = [16, 5, 5];
const CONNECTIONS = 200;

async function stageSeason(server: BuiltServer) {
  const pool = await stagePool(server, 'weekly', { settings: { scoring: 'confidence' } });
  for (let round = 1; round <= ROUNDS; round++) await pool.addGames(GAMES, { round });
  return { pool, entrants: await crowdPool(server.env, pool, ENTRIES) };
}

const gamesOf = ({ games }: StagedPool, round: number) =>
  games.filter((game) => game.round === round);

function sheetsFor({ pool, entrants }: Awaited<ReturnType<typeof stageSeason>>, round: number) {
  const random = seededRandom(round);
  return entrants.map(({ entry, tokens }) => {
    const values = shuffled(freeValues(GAMES, []), random);
    const picks = gamesOf(pool, round).map(({ id, home_team, away_team }) => ({
      game: id,
      team: (random() < 0.6 ? home_team : away_team).id,
      confidence: values.pop(),
    }));
    return {
      method: 'PUT' as const,
      path: `/api/pools/${pool.id}/entries/${entry}/picks/`,
      token: tokens.token,
      body: JSON.stringify({ round, picks, tiebreaker: 30 + Math.floor(30 * random()) }),
    };
  });
}

for (const database of DATABASES.filter(canRunOn)) {
  test(`a rush of 16-game sheets on ${database}`, () =>
    withRig(database, stageSeason, async (rig) => {
      const server = await rig.restart();
      // Players have the sheet open before they save, so the pool is in memory.
      await server.admin.api.getPool({ id: rig.crowd.pool.id });
      let round = 0;
      const times = await timesTheBaseline(async () => {
        const saves = sheetsFor(rig.crowd, ++round);
        const posts = saves.map((save) => ({ ...save, method: 'POST' as const }));
        const bare = await load(await rig.startBare(), posts, CONNECTIONS);
        return { bare, ours: await load(server.url, saves, CONNECTIONS) };
      });
      expect(times).toBeGreaterThanOrEqual(0.8);
    }));
}

test('a final score, until the standings of the week and the season show it', () =>
  withRig('SQLite', stageSeason, async (rig) => {
    const [{ server }, { pool }] = [rig, rig.crowd];
    const { id, manager } = pool;
    for (let round = 1; round <= ROUNDS; round++)
      expect((await load(server.url, sheetsFor(rig.crowd, round), CONNECTIONS)).failed).toBe(0);
    const games = gamesOf(pool, ROUNDS);
    await pool.kickOff(games[GAMES - 1]);
    for (const game of pool.games) if (game.round < ROUNDS) await pool.score(game, [17, 24]);
    const topPoints = async (round?: number) => {
      const { items } = await manager.poolStandings({ id, query: { round, limit: 50 } });
      return items.reduce((sum, { points }) => sum + Number(points), 0);
    };
    const readBoth = async () => (await topPoints()) + (await topPoints(ROUNDS));
    let points = await readBoth();

    let longestWait = 0;
    const stopProbing = repeat(5, async () => {
      const start = performance.now();
      await server.admin.api.getUser({ id: server.admin.id });
      longestWait = Math.max(longestWait, performance.now() - start);
    });
    const counting = performance.now();
    const chances = await manager.slateChances({ id, query: { round: ROUNDS } });
    const chancesMs = Math.round(performance.now() - counting);
    expect(chances).toMatchObject({ exact: true, outcomes: 2 ** GAMES });
    await stopProbing();

    const shown = [];
    for (const game of games.slice(0, FINALS)) {
      const [before, start] = [points, performance.now()];
      await pool.score(game, [17, 24]);
      points = await readBoth();
      shown.push(Math.round(performance.now() - start));
      expect(points).toBeGreaterThan(before);
    }
    const [shownMs, waitDuringChancesMs] = [median(shown), Math.round(longestWait)];
    console.table([{ shownMs, slowestMs: Math.max(...shown), chancesMs, waitDuringChancesMs }]);
    expect.soft(shownMs).toBeLessThanOrEqual(250);

    const paths = ['season', 'picks', 'standings'].map(
      (name) => `/api/pools/${id}/exports/${name}/`,
    );
    await expectLightExports(server, server.admin.tokens.token, paths);
  }));
