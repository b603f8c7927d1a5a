import { indexById, weekState } from '@drawsheet/rules';
import type { Game, Instant } from '@drawsheet/rules';
import type { Db } from '../../platform/db/database';
import { endOfDay, startOfDay } from '../../platform/time';
import { ownKind } from '../../sport/teams/tables';
import type { GameRow, PlayColumn } from './game-table';
import type { League, LeagueGame, LeagueHeader, LeagueWeek, PlayField } from './league';
import { loadFixtures } from './load-fixtures';
import { loadMembers } from './load-members';
import { managersOf } from './managers';
import { revealedThrough } from './reveals';

async function loadWeeks(db: Db, { id, settings }: LeagueHeader): Promise<LeagueWeek[]> {
  const rows = await db
    .selectFrom('weeks')
    .selectAll()
    .where('league_id', '=', id)
    .orderBy('number')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    number: row.number,
    stage: row.stage,
    firstDay: row.date_start,
    lastDay: row.date_end,
    startsAt: startOfDay(row.date_start, settings.time_zone),
    endsAt: endOfDay(row.date_end, settings.time_zone),
    deadline: row.deadline,
    opened: row.opened === 1,
    closedAt: row.closed_at,
    declaredNoContest: row.no_contest === 1,
  }));
}

export const playIn = (row: Pick<GameRow, PlayColumn>): Pick<LeagueGame, PlayField> => ({
  status: row.status,
  homeScore: row.home_score,
  awayScore: row.away_score,
  lineScore: JSON.parse(row.line_score ?? 'null') as Game['lineScore'],
  scoreSource: row.score_source,
});

async function loadGames(db: Db, league: number): Promise<LeagueGame[]> {
  const rows = await db
    .selectFrom('games')
    .innerJoin('weeks', 'weeks.id', 'games.week_id')
    .selectAll('games')
    .select('weeks.number as week')
    .where('games.league_id', '=', league)
    .orderBy('games.kickoff')
    .orderBy('games.id')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    week: row.week,
    type: row.type,
    kickoff: row.kickoff,
    timeUnknown: row.time_unknown === 1,
    wasPostponed: row.was_postponed === 1,
    homeTeam: row.home_team_id,
    awayTeam: row.away_team_id,
    ...playIn(row),
    homeRank: row.home_rank,
    awayRank: row.away_rank,
    spread: row.spread,
    name: row.name,
  }));
}

interface Loading extends Pick<League, 'contest' | 'withPlay'> {
  /** Gives the instant to load it at. */
  timeAmong: (deadlines: readonly Instant[]) => Instant | Promise<Instant>;
  earlier?: League;
}

/** The caller holds the league's row, so that these reads agree with one another. */
export async function loadLeague(
  db: Db,
  header: LeagueHeader,
  { contest, withPlay, timeAmong, earlier }: Loading,
): Promise<League> {
  const { id, kind } = header;
  const weeks = await loadWeeks(db, header);
  const games = await loadGames(db, id);
  const deadlines = [
    ...weeks.map((week) => week.deadline),
    ...(await contest.locks.deadlines(db, header, games)),
  ];
  const now = await timeAmong(deadlines);
  const picked = await contest.locks.weeksWithPicks(db, id);
  const played = weeks.filter(
    (week) => weekState(week, now) === 'locked' && picked.includes(week.id),
  );
  const teams = await db
    .selectFrom('teams')
    .select(['id', 'name', 'acronym', 'color'])
    .where('kind', 'in', [kind, ownKind(id)])
    .orderBy('id')
    .execute();
  const hasSameMembers = earlier?.fullVersion === header.fullVersion;
  return {
    ...header,
    contest,
    now,
    deadlines,
    revealedThrough: await revealedThrough(db, id),
    weeks,
    playedWeeks: new Set(played.map(({ number }) => number)),
    games: indexById(games),
    fixtures: await loadFixtures(db, id),
    teams: indexById(teams),
    players: hasSameMembers ? earlier.players : await loadMembers(db, id),
    managers: hasSameMembers ? earlier.managers : new Set(await managersOf(db, id)),
    withPlay,
    memory: new Map(),
  };
}
