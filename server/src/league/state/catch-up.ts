import { groupBy } from '@drawsheet/rules';
import type { Db } from '../../platform/db/database';
import type { FollowedFixture, League, LeagueGame } from './league';
import { playIn } from './load-league';

export interface Played {
  game: LeagueGame;
  fixture: FollowedFixture;
}

/** The league at a later version, in which these games have gone on and nothing else has changed. */
export function playedOn(league: League, version: number, played: readonly Played[]): League {
  const [games, fixtures] = [new Map(league.games), new Map(league.fixtures)];
  for (const { game, fixture } of played) {
    games.set(game.id, game);
    fixtures.set(game.id, fixture);
  }
  return { ...league, version, games, fixtures, memory: new Map() };
}

/**
 * Brings up to date, in one query, leagues that are at most `gap` versions behind. It leaves out any
 * that has changed in more than play. The query is its own snapshot, so it needs no hold.
 */
export async function catchUp(
  db: Db,
  behind: League[],
  gap: number,
): Promise<[from: League, to: League][]> {
  if (behind.length === 0) return [];
  const rows = await db
    .selectFrom('leagues')
    .innerJoin('followed_fixtures as link', 'link.league_id', 'leagues.id')
    .innerJoin('games', 'games.id', 'link.game_id')
    .innerJoin('fixtures', 'fixtures.id', 'link.fixture_id')
    .select(['leagues.id as league', 'version', 'games_version', 'games.id as game'])
    .select(['games.status', 'home_score', 'away_score', 'line_score', 'score_source'])
    .select(['link.revision as taken', 'fixtures.revision', 'fixtures.kickoff', 'details'])
    .select(['fixtures.status as told', 'fixtures.time_unknown'])
    .select(['fixtures.home_team_id', 'fixtures.away_team_id'])
    .where(
      'leagues.id',
      'in',
      behind.map(({ id }) => id),
    )
    .where('taken_in', '>', (row) => row('version', '-', gap))
    .execute();
  const byLeague = groupBy(rows, ({ league }) => league);
  return behind.flatMap((league): [League, League][] => {
    const own = byLeague.get(league.id) ?? [];
    const { version, games_version } = own[0] ?? { version: Infinity, games_version: 0 };
    if (games_version > league.version || version - league.version > gap) return [];
    const played = own.flatMap((row) => {
      const game = league.games.get(row.game);
      return game
        ? { game: { ...game, ...playIn(row) }, fixture: { ...row, status: row.told } }
        : [];
    });
    return [[league, playedOn(league, version, played)]];
  });
}
