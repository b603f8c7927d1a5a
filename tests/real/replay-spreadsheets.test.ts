import { expect, stageSeason } from '../support/fixtures';
import { realFile } from '../support/real-data';
import { test } from './feed-fixture';

type Row = Record<string, unknown>;

function csvOf(rows: Row[]) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))];
  return lines.map((cells) => cells.join()).join('\n');
}

function spreadsheetsOf(weeks) {
  const each = (rowsOf: (week) => Row[]) =>
    weeks.flatMap((week) => rowsOf(week).map((row) => ({ Season: 2019, Week: week.week, ...row })));
  return {
    games: each(({ games }) => games),
    cards: each(({ cards }) =>
      Object.entries(cards).map(([Player, { picks, defensive, flex, tiebreaker }]) => ({
        Player,
        ...Object.fromEntries(picks.map((team, slot) => [`Pick ${slot + 1}`, team])),
        defensive,
        flex,
        tiebreaker,
      })),
    ),
    results: each(({ matches }) =>
      matches.map(({ home, road, expect: result }) => ({ home, road, ...result })),
    ),
  };
}

for (const kind of ['cfl', 'kfl'] as const) {
  test(`the 2023 ${kind} case, kept in spreadsheets, differs only where one slipped`, async ({
    server,
  }) => {
    const { weeks, totals } = JSON.parse(realFile(`cases/${kind}-2023.json`).toString());
    const { games, cards, results } = spreadsheetsOf(weeks);
    const { manager } = await stageSeason(server, kind);
    const send = (rows: Row[], query = {}) => manager.importHistory({ body: csvOf(rows), query });
    const table = async () =>
      Object.fromEntries(
        (await manager.recordBook()).table.map(({ name, won, lost, points }) => [
          name,
          { total_wins: won, total_losses: lost, total_points: points },
        ]),
      );

    expect(await send(games)).toMatchObject({ created: games.length });
    expect(await send(cards)).toMatchObject({ created: cards.length });
    // Given only who met whom, the rules reach every total by themselves.
    await send(results.map(({ Season, Week, home, road }) => ({ Season, Week, home, road })));
    expect(Object.keys(await table())).toHaveLength(16);
    expect(totals).toMatchObject(await table());
    expect(await send(results)).toMatchObject({ replayed: 96, differing: 0, warnings: [] });

    const won = results.find(({ winner }) => winner === 'home');
    const slipped = [{ ...won, home_score: won.home_score + 1 }];
    expect((await send(slipped)).differences).toMatchObject([
      { week: won.Week, home: { name: won.home, rules: { score: won.home_score } } },
    ]);
    expect((await table())[won.home].total_points).toBe(totals[won.home].total_points + 1);
    await send(slipped, { stands: 'rules' });
    expect(totals).toMatchObject(await table());
  });
}
