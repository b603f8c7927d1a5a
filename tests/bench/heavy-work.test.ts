import { expect, test } from '@playwright/test';
import { Actor } from '../support/fixtures';
import { probe, probeAside } from './support/load';
import { canRunOn, DATABASES, withCrowd } from './support/rig';

const roster = [
  'Name,Email,Paid',
  ...Array.from({ length: 5000 }, (_, at) => `Newcomer Sample,newcomer${at}@example.com,yes`),
].join('\n');

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

for (const database of DATABASES.filter(canRunOn)) {
  test(`${database}: saves and the health check during heavy work, at 10,000 players`, async () => {
    await withCrowd(database, { kind: 'kfl', players: 10_000, week: 3 }, async (rig) => {
      const [[[, body]], [[, token]]] = [await rig.crowd.cards(), await rig.crowd.signIn()];
      const server = await rig.restart();
      const { staged } = rig.crowd;
      const manager = staged.as(server.admin);
      const player = staged.as(Object.assign(new Actor(server.transport), { tokens: { token } }));
      const card = await player.createCard({ body });
      const save = () => player.amendCard({ id: card.id, body });
      const [{ id }] = await manager.gamesOfWeek({ query: { week: 1 } });
      const download = (name: string) => () =>
        server.admin.request('GET', `/kfl/exports/${name}/?league=${staged.id}`);

      const light = {
        'roster preview': () => manager.importRoster({ body: roster, query: { dry_run: true } }),
        'season file': download('season'),
        'cards as CSV': download('cards'),
        'schedule preview': () => manager.previewSchedule(),
        'ruling preview': () => manager.previewRuling({ body: { games: [{ id, score_home: 3 }] } }),
      };
      const locking = {
        schedule: () => manager.generateMatches(),
        roster: () => manager.importRoster({ body: roster }),
      };
      const rows = [];
      const health = probeAside(`${server.url}/api/health/`);
      for (const [work, run] of Object.entries({ ...light, ...locking })) {
        await health.longestSinceLast();
        const saves = probe(50, save);
        const ms = await timed(run);
        rows.push({ work, ms, healthMs: await health.longestSinceLast(), saveMs: await saves() });
        console.log(JSON.stringify(rows.at(-1)));
      }
      await health.stop();
      console.table(rows);
      for (const { work, healthMs, saveMs } of rows) {
        expect.soft(healthMs, work).toBeLessThanOrEqual(1000);
        if (work in light) expect.soft(saveMs, work).toBeLessThanOrEqual(1000);
      }
    });
  });
}
