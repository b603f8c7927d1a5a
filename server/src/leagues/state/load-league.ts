import { indexById, rulesetOf, weekState } from '@drawsheet/rules';
import type { Card, Game, Instant, Match } from '@drawsheet/rules';
import { fullName } from '../../accounts/users';
import { contentOf } from '../../cards/stored-cards';
import type { Db } from '../../db/database';
import { alphabetically } from '../../text';
import { endOfDay, startOfDay } from '../../time';
import type { League, LeagueGame, LeagueHeader, LeaguePlayer, LeagueWeek } from './league';
import { loadOvertime } from './load-overtime';
import { loadPostseason } from './load-postseason';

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
    status: row.status,
    kickoff: row.kickoff,
    timeUnknown: row.time_unknown === 1,
    wasPostponed: row.was_postponed === 1,
    homeTeam: row.home_team_id,
    awayTeam: row.away_team_id,
    homeScore: row.home_score,
    awayScore: row.away_score,
    lineScore: JSON.parse(row.line_score ?? 'null') as Game['lineScore'],
    scoreSource: row.score_source,
    homeRank: row.home_rank,
    awayRank: row.away_rank,
    spread: row.spread,
  }));
}

async function loadPlayers(db: Db, league: number): Promise<LeaguePlayer[]> {
  const rows = await db
    .selectFrom('entries')
    .innerJoin('users', 'users.id', 'entries.user_id')
    .select(['users.id', 'username', 'first_name', 'last_name'])
    .select(['mode', 'refunded', 'conference_id as conference', 'division_id as division'])
    .where('league_id', '=', league)
    .orderBy('users.id')
    .execute();
  const rulings = await db
    .selectFrom('discipline')
    .selectAll()
    .where('league_id', '=', league)
    .execute();
  const discipline = new Map(rulings.map((row) => [row.user_id, row]));
  return rows.map(({ mode, refunded, conference, division, ...person }) => {
    const ruling = discipline.get(person.id);
    return {
      id: person.id,
      person,
      mode,
      refunded: refunded === 1,
      conference,
      division,
      fined: ruling?.fined === 1,
      suspended: ruling?.suspended === 1,
      withdrawnFrom: ruling?.withdrawn_from ?? null,
    };
  });
}

function loadMatches(db: Db, league: number): Promise<Match[]> {
  return db
    .selectFrom('matches')
    .innerJoin('weeks', 'weeks.id', 'matches.week_id')
    .select([
      'matches.id',
      'weeks.number as week',
      'matches.stage',
      'home_id as home',
      'road_id as road',
    ])
    .where('matches.league_id', '=', league)
    .orderBy('weeks.number')
    .orderBy('matches.id')
    .execute();
}

async function loadLockedCards(
  db: Db,
  weeks: LeagueWeek[],
  now: Instant,
): Promise<Map<number, Map<number, Card>>> {
  const cards = new Map<number, Map<number, Card>>();
  for (const week of weeks.filter((each) => weekState(each, now) === 'locked')) {
    const rows = await db
      .selectFrom('cards')
      .select(['user_id', 'content'])
      .where('week_id', '=', week.id)
      .execute();
    cards.set(week.number, new Map(rows.map((row) => [row.user_id, contentOf(row)])));
  }
  return cards;
}

function byName<T extends { id: number }>(
  rows: readonly T[],
  nameOf: (row: T) => string,
): Map<number, T> {
  return indexById(rows.toSorted((a, b) => alphabetically(nameOf(a), nameOf(b))));
}

/** The caller holds the league's row, so that these reads agree with one another. */
export async function loadLeague(db: Db, header: LeagueHeader, now: Instant): Promise<League> {
  const { id, kind, settings } = header;
  const weeks = await loadWeeks(db, header);
  const games = await loadGames(db, id);
  const players = await loadPlayers(db, id);
  const matches = await loadMatches(db, id);
  const cards = await loadLockedCards(db, weeks, now);
  const teams = await db
    .selectFrom('teams')
    .select(['id', 'name', 'acronym', 'color'])
    .where('kind', '=', kind)
    .execute();
  const conferences = await db
    .selectFrom('conferences')
    .selectAll()
    .where('league_id', '=', id)
    .execute();
  const divisions = await db
    .selectFrom('divisions')
    .selectAll()
    .where('league_id', '=', id)
    .execute();
  return {
    ...header,
    now,
    facts: {
      ruleset: rulesetOf(kind, settings),
      weeks,
      games,
      players,
      matches,
      cards,
      ...(await loadOvertime(db, id, now)),
      ...(await loadPostseason(db, id)),
    },
    weeks,
    games: indexById(games),
    teams: indexById(teams),
    players: byName(players, (player) => fullName(player.person)),
    conferences: byName(conferences, (conference) => conference.name),
    divisions: byName(divisions, (division) => division.name),
    matches: indexById(matches),
    memory: new Map(),
  };
}
