import { expect, stageSeason } from '../support/fixtures';
import type { StagedLeague, World } from '../support/fixtures';
import { realFile } from '../support/real-data';
import { test } from './feed-fixture';
import { day, eastern, iso, rowsOf, storedGames } from './schedule-files';

// The expected games are read here by position, with none of the importer's code.

interface Expected {
  away: string;
  home: string;
  /** An instant, or a day whose time is unknown. */
  when: string;
  /** Away, then home. */
  score?: string[];
  status?: string;
}

const easternDay = (instant: string) =>
  new Date(instant).toLocaleDateString('en-CA', { timeZone: 'America/New_York' });

function winnerFirst(when: string, site: string, teams: string[], points: string[]): Expected {
  const [away, home] = site === '@' ? teams : teams.toReversed();
  return { away, home, when, score: site === '@' ? points : points.toReversed() };
}

const nflverse = (cells: string[]): Expected => ({
  away: cells[7].replace(/^LA$/, 'LAR'),
  home: cells[9].replace(/^LA$/, 'LAR'),
  when: eastern(cells[4], cells[6]),
  score: [cells[8], cells[10]],
});

const sportsReference = ([, , date, time, , winner, won, site, loser, lost, notes]: string[]) => ({
  ...winnerFirst(
    eastern(date, time),
    site,
    [winner, loser].map((name) => name.replace(/^\(\d+\)\s/, '')),
    [won, lost],
  ),
  status: notes.startsWith('Cancelled') ? 'cancelled' : undefined,
});

const READERS: Record<string, [games: number, (cells: string[]) => Expected | null]> = {
  'nflverse_2023.csv': [285, nflverse],
  'nflverse_2024_midseason.csv': [272, nflverse],
  'sportsref_cfb_2015.csv': [871, sportsReference],
  'sportsref_cfb_2021.csv': [887, sportsReference],
  'sportsref_cfb_2023.csv': [869, sportsReference],
  'pfr_nfl_2023.csv': [
    285,
    ([, , date, time, winner, site, loser, , won, lost]) =>
      winner ? winnerFirst(eastern(date, time), site, [winner, loser], [won, lost]) : null,
  ],
  'pfr_nfl_2026_unplayed.csv': [
    272,
    ([, , date, away, , , home, , time]) => ({
      away,
      home,
      when: eastern(`${date} ${date.startsWith('January') ? 2027 : 2026}`, time),
    }),
  ],
  'fixturedownload_nfl-2024-UTC.csv': [
    272,
    ([, , written, , home, away, result]) => {
      const [date, time] = written.replace(/(..)\/(..)\/(....)/, '$3-$2-$1').split(' ');
      const when = time === '00:00' ? date : iso(`${date}T${time}Z`);
      return { away, home, when, score: result.split(' - ').reverse() };
    },
  ],
  'sheet_bowls_2025_pickem.csv': [
    40,
    ([, , kickoff, , away, home]) =>
      away.startsWith('TBD')
        ? null
        : { away, home, when: eastern(kickoff.slice(0, 10), kickoff.slice(11)) },
  ],
  'sheet_nfl_2025_pickem.csv': [16, ([, , date, home, away]) => ({ away, home, when: day(date) })],
};

/** A season with weeks from the middle of August to the end of February, so that no row is skipped. */
async function longSeason(world: World, kind: 'cfl' | 'kfl', year: number) {
  const league = await stageSeason(world, kind, year);
  const [first] = league.weeks;
  const shifted = (date: string, days: number) =>
    new Date(Date.parse(date) + days * 864e5).toISOString().slice(0, 10);
  for (const { id } of league.weeks.toReversed()) await league.manager.deleteWeek({ id });
  for (let week = 1; week <= 25; week++) {
    const date_start = shifted(first.date_start, (week - 3) * 7);
    if (shifted(date_start, 6) > `${year + 1}-02-28`) break;
    const dates = {
      date_start,
      date_end: shifted(date_start, 6),
      pick_window: `${shifted(date_start, 2)}T12:00`,
    };
    await league.manager.createWeek({ body: { week, ...dates } });
  }
  return league;
}

function send({ manager }: StagedLeague, name: string) {
  const query = { zone: name.includes('UTC') ? 'UTC' : undefined };
  return manager.importGames({ body: realFile(`data/schedules/${name}`), query });
}

for (const [name, [count, read]] of Object.entries(READERS)) {
  test(`${name} imports with the right teams, sides, kickoffs and scores`, async ({ server }) => {
    const year = Number(/20\d\d/.exec(name));
    const league = await longSeason(server, name.includes('nfl') ? 'kfl' : 'cfl', year);
    expect(await send(league, name)).toMatchObject({ created: count, problems: [] });

    const expected = rowsOf(name).flatMap((cells) => read(cells) ?? []);
    const spellings = new Set(expected.flatMap(({ away, home }) => [away, home]));
    const spelt = (team: { name: string; acronym: string | null }) =>
      [team.name, team.acronym, team.name.split(' ').at(-1)].find((one) =>
        spellings.has(one ?? ''),
      ) ?? team.name;
    const stored = (await storedGames(league)).map((game) => {
      const when = game.time_tbd ? easternDay(game.date_time) : game.date_time;
      return [
        when,
        spelt(game.away_team),
        spelt(game.home_team),
        game.status,
        game.score_away,
        game.score_home,
      ].join();
    });
    const wanted = expected.map(({ when, away, home, score = [], status }) => {
      const result = [
        status ?? (score[0] ? 'final' : 'scheduled'),
        Number(score[0] ?? 0),
        Number(score[1] ?? 0),
      ];
      return [when, away, home, ...result].join();
    });
    expect(stored.sort()).toEqual(wanted.sort());
    expect(await send(league, name)).toMatchObject({ created: 0, updated: 0, unchanged: count });
  });
}

test('two publishers of one season agree on every team and game', async ({ server }) => {
  const league = await stageSeason(server, 'kfl', 2023);
  const first = await send(league, 'nflverse_2023.csv');
  expect(first.created + first.skipped).toBe(285);
  expect(first.new_teams).toHaveLength(32);
  const second = await send(league, 'pfr_nfl_2023.csv');
  expect(second).toMatchObject({ created: 0, new_teams: [], problems: [] });
  expect(
    second.rows.flatMap(({ changes }) => changes).filter((change) => !change.startsWith('kickoff')),
  ).toEqual([]);
});

test("a pool's sheet with swapped sides is warned about", async ({ server }) => {
  const league = await stageSeason(server, 'kfl', 2025);
  const { events } = JSON.parse(realFile('data/espn/nfl_2025_week1_scheduled.json').toString());
  const body = ['Date,Matchup', ...events.map(({ date, name }) => `${date},${name}`)].join('\n');
  expect(await league.manager.importGames({ body })).toMatchObject({ created: 16 });
  const report = await send(league, 'sheet_nfl_2025_pickem.csv');
  expect(report).toMatchObject({ created: 0, unchanged: 16, new_teams: [] });
  expect(report.warnings.filter(({ message }) => message.includes('swapped'))).toHaveLength(15);
});
