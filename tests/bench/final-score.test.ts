import { expect, test } from '@playwright/test';
import { median, ratio, repeat } from './support/load';
import { withCrowd } from './support/rig';

const WEEK = 6;
const FINALS = 5;

async function measure(players: number) {
  const shown: number[] = [];
  let longestWait = 0;
  await withCrowd('SQLite', { kind: 'kfl', players, week: WEEK }, async ({ crowd, restart }) => {
    await crowd.saveCards();
    await crowd.staged.lock(WEEK);
    const server = await restart();
    const api = crowd.staged.as(server.admin);
    const readAll = async () => {
      const query = { limit: 50 };
      await api.listMatches({ query: { ...query, week: WEEK } });
      await api.totalScores({ query });
      const { items } = await api.weeklyScores({ query });
      return items.reduce((points, { score }) => points + score, 0);
    };
    let points = await readAll();
    const games = await api.gamesOfWeek();

    const stopProbing = repeat(5, async () => {
      const start = performance.now();
      await server.admin.api.getUser({ id: server.admin.id || 1 });
      longestWait = Math.max(longestWait, performance.now() - start);
    });
    for (const { id } of games.slice(0, FINALS)) {
      const [before, start] = [points, performance.now()];
      await api.updateGame({ id, body: { status: 'final', score_home: 24, score_away: 17 } });
      points = await readAll();
      shown.push(performance.now() - start);
      expect(points).toBeGreaterThan(before);
    }
    await stopProbing();
  });
  return { players, shownMs: Math.round(median(shown)), longestWaitMs: Math.round(longestWait) };
}

test('a final score, until every match and ranking shows it', async () => {
  const [small, large] = [await measure(1000), await measure(10_000)];
  const times = ratio(large.shownMs, small.shownMs);
  console.table([small, { ...large, times }]);
  expect.soft(times).toBeLessThanOrEqual(12);
  expect.soft(large.longestWaitMs).toBeLessThanOrEqual(100);
});
