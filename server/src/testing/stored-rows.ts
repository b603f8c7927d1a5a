import type { GameType, LeagueKind } from '@drawsheet/rules';
import { touchLeagues } from '../league/state/change-league';
import { leagueHeader, raiseVersion } from '../league/state/headers';
import type { Db } from '../platform/db/database';
import { keyOf } from '../platform/text';
import { readInstant } from '../platform/time';

// Most tests begin with thirty teams and a sheet. A request for each would take longer than they do.

export async function storeTeams(
  db: Db,
  kind: LeagueKind,
  teams: { name: string; acronym: string }[],
) {
  await touchLeagues(db, { kind }, 'games');
  const rows = teams.map((team) => ({ ...team, kind, name_key: keyOf(team.name) }));
  return db
    .insertInto('teams')
    .values(rows)
    .returning(['id', 'name', 'acronym', 'color'])
    .execute();
}

/** Gives their ids. `localTime` is on the league's clock. */
export async function storeGames(
  db: Db,
  league_id: number,
  { week_id, localTime }: { week_id: number; localTime: string },
  games: { type: GameType; home_team_id: number; away_team_id: number }[],
) {
  await raiseVersion(db, league_id, 'games');
  const { settings } = await leagueHeader(db, league_id);
  const unplayed = {
    league_id,
    week_id,
    kickoff: readInstant(localTime, settings.time_zone, 'date_time'),
    status: 'scheduled',
    time_unknown: 0,
    was_postponed: 0,
    home_score: 0,
    away_score: 0,
  } as const;
  const rows = games.map((game) => ({ ...unplayed, ...game }));
  return (await db.insertInto('games').values(rows).returning('id').execute()).map(({ id }) => id);
}
