import { stageLeague, startTestServer } from '../../../../testing';

let server;
beforeAll(async () => (server = await startTestServer()));

let year = 2022;

/** Ann is at home to Bob, and Cal to Dee. */
async function stage(kind = 'cfl') {
  year += 1;
  await server.travelTo(`${year}-08-25T12:00:00Z`);
  const names = ['Ann', 'Bob', 'Cal', 'Dee'].map((name) => `${name} ${year}`);
  const league = await stageLeague(server, kind, names, year);
  const [ann, bob, cal, dee] = league.players;
  const games = await league.addSheet();
  const match = await league.pair(ann, bob);
  await league.pair(cal, dee);
  await server.services.db.deleteFrom('outbox').execute();
  return { league, ann, bob, cal, dee, games, match };
}

async function rulingMail() {
  const rows = await server.services.db
    .selectFrom('outbox')
    .select('payload')
    .orderBy('id')
    .execute();
  return rows.map(({ payload }) => JSON.parse(payload)).filter((mail) => mail?.kind === 'ruling');
}

const told = async () => (await rulingMail()).map(({ to }) => to).sort((a, b) => a - b);

test('a correction is previewed without a trace, then followed, logged and told', async () => {
  const { league, ann, bob, games, match } = await stage();
  await league.saveCard(ann, 'home');
  await league.saveCard(bob, 'away');
  await league.lock();
  // Ann has the 16, 7, 4 and 2 and her 3 for being at home. Bob has the 13, 10 and 3.
  await league.finish(1, (_, index) => ([1, 2, 5].includes(index) ? [24, 17] : [21, 37]));
  expect(await told()).toEqual([]);
  const before = await league.manager.listMatches();

  const correction = { games: [{ id: games[0].id, score_away: 40 }] };
  const preview = await league.manager.previewRuling({ body: correction });
  expect(preview.games).toMatchObject([{ before: { score_away: 21 }, after: { score_away: 40 } }]);
  expect(preview.matches).toMatchObject([
    {
      before: { id: match.id, winner: ann.id, player1_weekly_score: 32, player2_weekly_score: 26 },
      after: { winner: bob.id, player1_weekly_score: 16, player2_weekly_score: 42 },
    },
  ]);
  expect(preview.standings).toContainEqual(
    expect.objectContaining({
      player: expect.objectContaining({ id: bob.id }),
      after: { rank: 1, wins: 1, losses: 0, rating: null },
    }),
  );
  expect(preview.seeds[0]).toMatchObject({
    seed: 1,
    before: { id: ann.id },
    after: { id: bob.id },
  });
  expect([await league.manager.listMatches(), await told()]).toEqual([before, []]);

  await league.manager.updateGames({ body: correction });
  expect((await league.manager.listMatches()).items[0]).toEqual(preview.matches[0].after);
  expect(await told()).toEqual([ann.id, bob.id]);
  const { items: read } = await league.as(bob).leagueLog({ query: { rulings_only: false } });
  expect(read[0]).toMatchObject({
    actor: { id: server.admin.id },
    summary: 'Away 1 at Home 1, week 1: corrected from final 21-37 to final 40-37.',
  });
  expect(read.every((entry) => entry.affects_results)).toBe(true);
  const all = await league.manager.leagueLog();
  expect(all.total).toBeGreaterThan(read.length + 12);
  expect(JSON.stringify(all)).not.toContain('<@');
  expect((await league.manager.leagueLog({ query: { search: 'CORRECTED 40-37' } })).total).toBe(1);
  expect((await league.manager.leagueLog({ query: { search: '%' } })).total).toBe(0);
  await league.manager.createTeam({ body: { name: 'Otters' } });
  expect((await server.admin.api.siteLog({ query: { search: 'Otters' } })).items[0].action).toBe(
    'team.create',
  );
});

test('after the lock, a cancelled or swapped game scores 0 and only its matches are told', async () => {
  const { league, ann, bob, games, match } = await stage();
  await league.saveCard(ann, 'home');
  await league.lock();
  await league.manager.updateGame({ id: games[8].id, body: { status: 'cancelled' } });
  expect(await told()).toEqual([]);
  await league.manager.updateGame({ id: games[0].id, body: { status: 'cancelled' } });
  expect(await told()).toEqual([ann.id, bob.id]);
  await league.manager.updateGame({ id: games[1].id, body: { home_team: games[8].home_team.id } });
  await league.score(games[1], [0, 30]);
  const { picks } = (await league.manager.matchup({ id: match.id })).player1;
  expect(picks.slice(0, 2)).toMatchObject([
    { state: 'void', points: 0 },
    { state: 'void', points: 0, team: games[1].home_team },
  ]);
  expect((await rulingMail()).map(({ paragraphs }) => paragraphs[1])).toEqual([
    ...Array(2).fill(expect.stringContaining('void: a pick in it scores 0')),
    ...Array(2).fill(expect.stringContaining('No pick changes team')),
  ]);
});

test('before the lock, a swap asks for a new pick and tells nothing of who holds the game', async () => {
  const { league, ann, cal, games } = await stage();
  const saved = await league.saveCard(ann, 'home');
  await league.saveCard(cal, 'away');
  const swap = async (game) => {
    await server.services.db.deleteFrom('outbox').execute();
    const body = { games: [{ id: game.id, home_team: league.teams.at(-1).id }] };
    expect(await league.manager.previewRuling({ body })).toEqual({
      effects: [expect.stringContaining('a pick of a team that has left the game is void')],
      games: [expect.anything()],
      matches: [],
      standings: [],
      seeds: [],
      warnings: [],
    });
    await league.manager.updateGames({ body });
    return rulingMail();
  };
  const [unheld, held] = [await swap(games[8]), await swap(games[0])];
  expect(unheld.map(({ to }) => to)).toEqual(held.map(({ to }) => to));
  expect(await told()).toEqual([ann.id, cal.id]);
  expect(held[0].paragraphs).toEqual(held[1].paragraphs);
  expect(held[0].paragraphs[2]).toContain('pick again by');
  expect((await league.as(ann).pickForm()).card.picks).toEqual(saved.picks);
});

test('a grid of scores is saved whole or not at all, and the desk follows the week', async () => {
  const { league, ann, bob, games } = await stage('kfl');
  const desk = async () => (await league.manager.desk()).map(({ title }) => title);
  await league.saveCard(ann, 'home');
  await league.saveCard(bob, 'away');
  expect(await league.manager.desk()).toMatchObject([
    { topic: 'cards', details: [`Cal ${year}`, `Dee ${year}`] },
  ]);

  await server.travelTo(Date.parse(games[0].date_time) + 6 * 3_600_000);
  expect(await desk()).toEqual(['16 games of week 1 have no final score']);
  // Every pick is tied but Bob's 3, which equals Ann's 3 for being at home.
  const scores = games.map(({ id }, index) => ({
    id,
    status: 'final',
    score_away: index === 6 ? 21 : 20,
    score_home: 20,
  }));
  const save = (list) => league.manager.updateGames({ body: { games: list } });
  await expect(save([...scores, { id: 1 }])).rejects.toMatchObject({ status: 404 });
  await expect(save([...scores, scores[0]])).rejects.toThrow('List each game once');
  expect(await desk()).toEqual(['16 games of week 1 have no final score']);
  await save(scores);
  expect(await desk()).toEqual(['1 match needs an overtime round']);

  await league.begin(2);
  expect(await desk()).toEqual([
    'Week 2 has no sheet',
    'Week 2 has no matches',
    '1 match needs an overtime round',
  ]);
});
