import { groupBy } from '@drawsheet/rules';
import { expect, stagePool } from '../support/fixtures';
import { test } from './feed-fixture';
import { nfl2023 } from './real-results';
import { rowsOf, unplayed } from './schedule-files';

const LIVES = 3;

test('the 2023 pro season, with each entry on its own rank of favourite', async ({ server }) => {
  const players = ['Ann', 'Bob', 'Cal', 'Dee', 'Eli'];
  const pool = await stagePool(server, 'survivor', { players, settings: { lives: LIVES } });
  const body = unplayed('nflverse_2023.csv', (header) => /_score$|^(result|total)$/.test(header));
  await pool.manager.importGames({ body });
  const weeks = rowsOf('nflverse_2023.csv').map((cells) => Number(cells[3]));
  const rounds = groupBy(nfl2023(), () => weeks.shift());
  const book = pool.entrants.map(({ entry }) => ({ entry, lives: LIVES, out_in: null, used: [] }));

  const plan = await pool.entrants[0].api.survivorPlanner({ id: pool.id });
  expect(new Set(plan.run.slice(0, 18).map(({ team }) => team.id)).size).toBe(18);

  let round = 0;
  while (book.filter(({ lives }) => lives > 0).length > 1) {
    const games = rounds.get(++round).toSorted((a, b) => a.kickoff - b.kickoff);
    const listed = await pool.listGames(round);
    const favourites = games
      .map((game, index) => {
        const [side, other] = game.spread >= 0 ? ['home', 'away'] : ['away', 'home'];
        const stored = listed[index];
        return {
          game,
          stored,
          team: stored[`${side}_team`].id,
          won: game[side].score > game[other].score,
        };
      })
      .sort((a, b) => Math.abs(b.game.spread) - Math.abs(a.game.spread));
    const picks = [];
    for (const [rank, row] of book.entries()) {
      if (row.lives === 0) continue;
      const pick = favourites.filter(({ team }) => !row.used.includes(team))[rank];
      await pool.entrants[rank].save({ round, team: pick.team });
      row.used.push(pick.team);
      picks.push({ row, ...pick });
    }
    await pool.kickOff(listed.at(-1));
    const isWipeout = picks.every(({ row, won }) => !won && row.lives === 1);
    for (const { row, game, stored, won } of picks) {
      await pool.score(stored, [game.away.score, game.home.score]);
      if (!won && !isWipeout && --row.lives === 0) row.out_in = round;
    }
    const standings = (await pool.standings()).toSorted((a, b) => a.entry - b.entry);
    expect(standings, `round ${round}`).toMatchObject(book.map(({ used, ...row }) => row));
  }
  expect(await pool.manager.survivorBoard({ id: pool.id })).toMatchObject({
    alive: 1,
    ended_in: round,
  });
});
