import { playSeason, standingsOf } from '@drawsheet/rules';
import { CONTESTS } from '../../../app/contests';
import { LeagueCache } from '../../../league/state/league-cache';
import { signUpForm, stageWeek, startTestServer } from '../../../testing';
import { stageCrowd } from '../../../testing/crowded-league';
import { headToHeadOf, readHeadToHead } from './head-to-head';
import { loadMatches } from './load-play';
import { seasonOf, standingsIn } from './results';

async function lockedWeek() {
  const server = await startTestServer();
  const staged = await stageWeek(server, 'kfl');
  await staged.league.saveCard(staged.ann);
  return { ...staged, server, read: () => readHeadToHead(server.services, staged.league.id) };
}

test('a score keeps the players, pairings and cards in memory, and any other change reads them again', async () => {
  const { league, ann, games, read } = await lockedWeek();
  await league.lock();
  const before = await read();

  await league.score(games[0], [17, 24]);
  const scored = await read();
  expect(scored.games.get(games[0].id).homeScore).toBe(24);
  expect(scored.weekMemo).toBe(before.weekMemo);
  expect(scored.players).toBe(before.players);
  expect(scored.matches).toBe(before.matches);
  expect(scored.facts.cards.get(1)).toBe(before.facts.cards.get(1));

  await ann.api.updateProfile({
    userId: ann.id,
    body: { ...signUpForm('Ann'), first_name: 'Anne' },
  });
  expect((await read()).players.get(ann.id).person.first_name).toBe('Anne');
  const late = await league.enter('Cy');
  await league.score(games[1], [17, 24]);
  expect((await read()).players.has(late.id)).toBe(true);
});

test('a large league, worked out a week at a time, comes to the same results', async () => {
  const server = await startTestServer();
  const crowd = await stageCrowd(server, server.env, { kind: 'kfl', players: 502, week: 2 });
  await crowd.close();
  const { db, clock, arrivals } = server.services;
  const league = await headToHeadOf(
    db,
    await new LeagueCache(db, clock, arrivals, CONTESTS).read(crowd.staged.id),
  );
  expect(league.memory.size).toBe(2);
  const results = playSeason(league.facts, league.now);
  expect(results.matches.filter(({ sides }) => sides?.home.card)).toHaveLength(251);
  expect(seasonOf(league).matches).toEqual(results.matches);
  expect(standingsIn(league).league).toEqual(standingsOf(league.facts, results, league.now).league);
});

test('matches that take several queries all come, by week', async () => {
  const { league, server, ann, bob } = await lockedWeek();
  const { db } = server.services;
  const [first, second] = await db.selectFrom('weeks').select('id').orderBy('number').execute();
  const pairing = {
    league_id: league.id,
    stage: 'regular',
    home_id: ann.id,
    road_id: bob.id,
  } as const;
  await db.deleteFrom('matches').execute();
  for (const week of [second, first])
    await db
      .insertInto('matches')
      .values(Array(2000).fill({ ...pairing, week_id: week.id }))
      .execute();
  const stored = await db.selectFrom('matches').select('id').orderBy('id').execute();
  const loaded = await loadMatches(db, league.id);
  expect(loaded.map(({ id }) => ({ id }))).toEqual([
    ...stored.slice(2000),
    ...stored.slice(0, 2000),
  ]);
});
