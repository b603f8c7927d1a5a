import { pathOf } from '@drawsheet/contracts';
import { expect, test } from '@playwright/test';
import { load, repeat } from './support/load';
import { canRunOn, DATABASES, withCrowd } from './support/rig';
import { timesTheBaseline } from './support/rounds';

const REQUESTS = 30_000;
const CONNECTIONS = 64;
const SCORE_EVERY_MS = 500;
const scope = { kind: 'cfl' } as const;

for (const database of DATABASES.filter(canRunOn)) {
  test(`Saturday's reads on ${database}`, () =>
    withCrowd(database, { ...scope, players: 64, week: 9 }, async ({ crowd, ...rig }) => {
      const { staged } = crowd;
      await crowd.saveCards();
      await staged.lock(9);
      const tokens = await crowd.signIn();
      const games = await staged.manager.gamesOfWeek();
      const { items: matches } = await staged.manager.listMatches({ query: { week: 9 } });
      const reads = matches.flatMap(({ id, player1, player2 }) =>
        [player1, player2].flatMap((player) =>
          (['matchup', 'weeklyScores', 'standings'] as const).map((name) => ({
            method: 'GET' as const,
            path: `/api${pathOf(name, scope, { id })}?league=${staged.id}`,
            token: tokens.get(player.id),
          })),
        ),
      );

      let scored = 0;
      const times = await timesTheBaseline(async () => {
        const server = await rig.restart();
        const pages = await Promise.all(
          reads.map(async ({ path }) => [
            path,
            (await server.admin.request('GET', path.slice(4))).text,
          ]),
        );
        const bareUrl = await rig.startBare();
        const headers = { 'content-type': 'application/json' };
        await fetch(`${bareUrl}/pages`, { method: 'PUT', headers, body: JSON.stringify(pages) });
        const bare = await load(bareUrl, reads, CONNECTIONS, REQUESTS);

        const manager = staged.as(server.admin);
        const before = scored;
        const stopScoring = repeat(SCORE_EVERY_MS, () => {
          const { id } = games[++scored % games.length];
          const status = scored % 4 === 0 ? 'final' : 'live';
          return manager.updateGame({ id, body: { status, score_home: scored, score_away: 0 } });
        });
        const ours = await load(server.url, reads, CONNECTIONS, REQUESTS);
        await stopScoring();
        return { bare, ours, changes: scored - before };
      });
      expect(times).toBeGreaterThanOrEqual(0.5);
    }));
}
