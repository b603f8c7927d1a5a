import { createApi } from '@drawsheet/contracts';
import { expect, test } from '@playwright/test';
import { expectLightExports } from './support/exports';
import { setting } from './support/load';
import { Network } from './support/phone';
import { withCrowd } from './support/rig';

const PLAYERS = setting('PLAYERS', 10_000);
const WEEK = setting('WEEK', 6);

test(`what pages ask for, and the exports, at ${PLAYERS} players`, () =>
  withCrowd('SQLite', { kind: 'cfl', players: PLAYERS, week: WEEK }, async ({ crowd, restart }) => {
    const league = crowd.staged.id;
    await crowd.saveCards();
    await crowd.staged.lock(WEEK);
    const [userId, token] = [...(await crowd.signIn())].at(-1) ?? [0, ''];
    const server = await restart();
    const api = createApi(new Network([server.url]).sendAs(token), { kind: 'cfl', league });
    const { id } = await api.currentMatch({ userId });
    const own = { limit: 50, around: userId };
    const answers = {
      standings: await api.standingsPage(),
      rankings: await api.totalScores({ query: own }),
      ratings: await api.ratings({ query: own }),
      matches: await api.listMatches({ query: { ...own, week: WEEK } }),
      leaderboard: await api.weeklyScores({ query: { limit: 10 } }),
      match: await api.liveMatch({ id, query: { outlook: true } }),
      pickGrid: await api.pickGrid(),
      recap: await api.weekRecap(),
      player: await api.playerSeason({ playerId: userId }),
      recordBook: await api.recordBook(),
      postseason: await api.postseason(),
      conferences: await api.listConferences(),
      receipts: await api.receipts(),
      ownCards: await api.ownLockedCards(),
    };
    const sizes = Object.entries(answers).map(([page, answer]) => {
      return { page, bytes: Buffer.byteLength(JSON.stringify(answer)) };
    });
    console.table(sizes);
    for (const { page, bytes } of sizes) expect.soft(bytes, page).toBeLessThanOrEqual(50_000);

    const pathOf = (name: string) => `/api/cfl/exports/${name}/?league=${league}`;
    await expectLightExports(
      server,
      token,
      ['season', 'cards', 'results', 'standings'].map(pathOf),
    );
  }));
