import { expect, stageSeason } from '../support/fixtures';
import type { StagedLeague, World } from '../support/fixtures';
import { realFile } from '../support/real-data';
import { test } from './feed-fixture';
import { rowsOf, storedGames } from './schedule-files';

const caseFile = (name: string) => realFile(`cases/files/${name}.csv`);

const send = ({ manager }: StagedLeague, name: string, query = {}) =>
  manager.importGames({ body: caseFile(name), query });

async function collegeSeason(world: World) {
  const league = await stageSeason(world, 'cfl', 2023);
  for (const { id } of league.weeks.toReversed()) await league.manager.deleteWeek({ id });
  await league.manager.layOutWeeks({ body: { first_day: '2023-08-28' } });
  return league;
}

test('two spellings of five games are five games and ten teams', async ({ server }) => {
  const league = await collegeSeason(server);
  expect(await send(league, 'college-names-a')).toMatchObject({ created: 5 });
  expect(await send(league, 'college-names-b')).toMatchObject({ applied: true, unchanged: 5 });
  expect((await league.manager.listTeams()).total).toBe(10);
});

const RESPELLINGS: Record<string, (name: string) => string> = {
  abbreviated: (name) =>
    name
      .replace(/ State$/, ' St')
      .replace(/^(N|S|E|W|C)(ew|orth|orthern|outh|ast|astern|est|estern|entral) /, '$1 ')
      .replace(/Texas(?=[ -])/, 'TX')
      .replace(/\p{L}{8,}(?= )|(?<= )\p{L}{8,}/gu, (word) => word.slice(0, 4)),
  // No list knows these: only the one school that keeps its name leads to the others.
  'beyond recognition': (name) =>
    name === 'Georgia' ? name : `Z${[...name.replace(/\W/g, '')].reverse().join('')}`,
};

for (const [how, respell] of Object.entries(RESPELLINGS)) {
  test(`a season whose schools are ${how} doubles no game`, async ({ server }) => {
    const league = await collegeSeason(server);
    const name = 'sportsref_cfb_2023.csv';
    const { created } = await league.manager.importGames({
      body: realFile(`data/schedules/${name}`),
    });
    const rows = rowsOf(name).map(([, , date, , , winner, , site, loser]) => {
      const [first, second] = [winner, loser].map((team) =>
        respell(team.replace(/^\(\d+\)\s/, '')),
      );
      return [date, first, site, second].join();
    });
    const report = await league.manager.importGames({
      body: ['Date,Winner,,Loser', ...rows].join('\n'),
    });
    expect(report).toMatchObject({ problems: [], new_teams: [], created: 0, unchanged: created });
  });
}

test('pro files in other shapes', async ({ server }) => {
  const league = await stageSeason(server, 'kfl', 2023);
  const preview = (name: string, query = {}) => send(league, name, { dry_run: true, ...query });

  expect((await preview('booked-twice')).warnings).toMatchObject([
    { row: 3, message: expect.stringMatching(/^Cleveland Browns would play twice/) },
  ]);
  expect((await preview('no-header')).problems[0].message).toMatch(/no header.*at home/);
  expect(await preview('no-header', { columns: 'date:1,time:2,away:3,home:4' })).toMatchObject({
    created: 3,
    problems: [],
  });
  for (const name of ['prefixed-headers', 'code-and-name', 'numbered-teams']) {
    expect((await preview(name)).rows.map((row) => row.name)).toEqual([
      'Detroit Lions at Kansas City Chiefs',
      'Carolina Panthers at Atlanta Falcons',
    ]);
  }
  expect((await preview('numbered-teams')).reading.team_order).toBe('home-first');

  await league.manager.importGames({ body: 'Date,Away,Home\n2023-09-07 8:20 PM,DET,KC' });
  await send(league, 'week-no-date');
  expect(await storedGames(league)).toMatchObject([
    { week: 1, time_tbd: false, score_away: 21, score_home: 20 },
    { week: 2, time_tbd: true, score_away: 28, score_home: 34 },
  ]);
});

test('rosters with a total and with short names', async ({ server }) => {
  const { manager } = await stageSeason(server, 'kfl', 2023);
  expect(await manager.importRoster({ body: caseFile('roster-total-row') })).toMatchObject({
    created: 2,
    skipped_rows: [{ row: 4 }],
  });
  expect(await manager.importRoster({ body: caseFile('roster-short-names') })).toMatchObject({
    applied: true,
    rows: [{ name: 'Coach' }, { name: '山田太郎' }],
  });
});
