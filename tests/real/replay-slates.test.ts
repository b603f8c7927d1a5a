import { groupBy, seededRandom, shuffled } from '@drawsheet/rules';
import { expect, stagePool } from '../support/fixtures';
import type { StagedPool } from '../support/fixtures';
import { test } from './feed-fixture';
import { college2021, nfl2023 } from './real-results';
import type { RealGame } from './real-results';
import { fileOf, rowsOf, unplayed } from './schedule-files';

const [PRO, COLLEGE] = ['nflverse_2023.csv', 'sportsref_cfb_2021.csv'];
const PLAYERS = ['Ann', 'Bob', 'Cal', 'Dee', 'Eli'];

/** A line on a paper sheet. */
interface Mark {
  game: RealGame;
  side: 'home' | 'away';
  value: number;
}
type Paper = { marks: Mark[]; guess: number | null };

interface Rules {
  scoring: 'straight' | 'confidence';
  against_spread: boolean;
}

/** The referee knows the file and the paper sheets, and nothing of the server or its rules. */
function mark({ marks, guess }: Paper, games: RealGame[], { scoring, against_spread }: Rules) {
  const won = marks.filter(({ game: { home, away, spread }, side }) => {
    const homeBy = home.score - away.score - (against_spread ? spread : 0);
    return side === 'home' ? homeBy > 0 : homeBy < 0;
  });
  const last = games.reduce((latest, game) => (game.kickoff >= latest.kickoff ? game : latest));
  return {
    points: won.reduce((sum, { value }) => sum + (scoring === 'straight' ? 1 : value), 0),
    right: won.length,
    miss: guess === null ? Infinity : Math.abs(guess - last.home.score - last.away.score),
  };
}

function placesOf(rows: { entry: number; points: number; right: number; then: number }[]) {
  return rows.map(({ entry, points, right, then }) => {
    const above = rows.filter(
      (row) => row.points > points || (row.points === points && row.then > then),
    );
    return { entry, rank: above.length + 1, points, max_points: points, right_picks: right };
  });
}

/** Some games are left out, and few guesses are made, so that entries finish level. */
function fillIn(games: RealGame[], random: () => number): Paper {
  const marks = shuffled(games, random)
    .map((game, index): Mark => ({
      game,
      side: random() < 0.55 ? 'home' : 'away',
      value: index + 1,
    }))
    .filter(() => random() < 0.93);
  return { marks, guess: random() < 0.15 ? null : 38 + 3 * Math.floor(random() * 4) };
}

const byEntry = (rows: { entry: number }[]) => rows.toSorted((a, b) => a.entry - b.entry);

/** Plays each round: a sheet before its first kickoff, a second thought on the last game, and the results. */
async function replay(
  pools: [StagedPool, Rules][],
  rounds: RealGame[][],
  resultsOf: (round: number) => Buffer,
) {
  const random = seededRandom(2023);
  const totals = pools.map(([{ entrants }]) => entrants.map(() => ({ points: 0, right: 0 })));
  for (const [index, games] of rounds.entries()) {
    const round = index + 1;
    const inOrder = games.toSorted((a, b) => a.kickoff - b.kickoff);
    const papers = PLAYERS.map(() => fillIn(games, random));
    const played = [];
    for (const [pool, rules] of pools) {
      const listed = await pool.listGames(round);
      expect(listed.map(({ kickoff }) => Date.parse(kickoff))).toEqual(
        inOrder.map((g) => g.kickoff),
      );
      const storedAs = (game: RealGame) => listed[inOrder.indexOf(game)];
      const hand = (player: number, marks: Mark[]) =>
        pool.entrants[player].save({
          round,
          picks: marks.map(({ game, side, value }) => ({
            game: storedAs(game).id,
            team: storedAs(game)[`${side}_team`].id,
            confidence: value,
          })),
          tiebreaker: papers[player].guess,
        });
      await Promise.all(papers.map(({ marks }, player) => hand(player, marks)));
      played.push({ pool, rules, hand });
    }

    const lastKickoff = inOrder.at(-1).kickoff;
    await pools[0][0].world.travelTo(lastKickoff - 1);
    const late = papers[0].marks.filter(({ game }) => game.kickoff === lastKickoff);
    for (const each of late) each.side = each.side === 'home' ? 'away' : 'home';
    for (const { hand } of played) await hand(0, late);

    await pools[0][0].world.travelTo(lastKickoff);
    for (const [place, { pool, rules }] of played.entries()) {
      await pool.manager.importGames({ body: resultsOf(round) });
      const rows = papers.map((paper, player) => {
        const { points, right, miss } = mark(paper, games, rules);
        totals[place][player].points += points;
        totals[place][player].right += right;
        return { entry: pool.entrants[player].entry, points, right, then: -miss };
      });
      expect(byEntry(await pool.standings(round)), `round ${round}`).toMatchObject(placesOf(rows));
    }
  }
  return totals;
}

test('the 2023 pro season, straight, by confidence and against the spread', async ({ server }) => {
  const players = await Promise.all(PLAYERS.map((name) => server.signUp(name)));
  const body = unplayed(PRO, (header) => /_score$|^(result|total)$/.test(header));
  const pools: [StagedPool, Rules][] = [];
  for (const settings of [
    { scoring: 'straight', against_spread: false },
    { scoring: 'confidence', against_spread: false },
    { scoring: 'confidence', against_spread: true },
  ] as const) {
    const pool = await stagePool(server, 'weekly', { players, settings });
    expect(await pool.manager.importGames({ body })).toMatchObject({ created: 285, problems: [] });
    pools.push([pool, settings]);
  }
  const file = rowsOf(PRO);
  const rounds = [...groupBy(nfl2023().entries(), ([row]) => file[row][3]).values()];
  expect(rounds).toHaveLength(22);

  const totals = await replay(
    pools,
    rounds.map((games) => games.map(([, game]) => game)),
    (round) =>
      fileOf(
        PRO,
        rounds[round - 1].map(([row]) => file[row]),
      ),
  );
  for (const [place, [pool]] of pools.entries()) {
    const rows = totals[place].map(({ points, right }, player) => ({
      entry: pool.entrants[player].entry,
      points,
      right,
      then: right,
    }));
    expect(byEntry(await pool.standings())).toMatchObject(placesOf(rows));
  }
});

test("the 2021 bowls, taken from the whole season's file", async ({ server }) => {
  await server.travelTo('2021-12-06T12:00:00Z');
  const pool = await stagePool(server, 'bowls', { sport: 'college', players: PLAYERS });
  const body = unplayed(COLLEGE, (header) => header === 'Pts');
  expect(await pool.manager.importGames({ body })).toMatchObject({ created: 38, problems: [] });
  expect((await pool.listGames()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Bahamas Bowl', 'Rose Bowl', 'College Football Championship']),
  );
  const bowls = college2021().filter(({ kickoff }) => kickoff > Date.parse('2021-12-15'));
  await replay([[pool, { scoring: 'confidence', against_spread: false }]], [bowls], () =>
    fileOf(COLLEGE, rowsOf(COLLEGE).slice(-bowls.length)),
  );
  expect(await pool.standings()).toEqual(await pool.standings(1));
});
