import type { GameRecord } from '@drawsheet/contracts';
import { perObject } from '../../platform/per-object';
import { isPaired, pairOf, teamsOf, withHome } from '../../sport/fixtures/fixture';
import { factsOf } from '../../sport/fixtures/stored-fixtures';
import type { League, LeagueGame } from '../state/league';

/** A row outlives a score in another game, and many leagues may share it. */
const factsIn = perObject(factsOf);

/** What decides nothing is held only by the fixture. A game with other teams has none of it. */
export function fixtureDetails(league: League, game: LeagueGame): Partial<GameRecord> {
  const row = league.fixtures.get(game.id);
  const facts = row && factsIn(row);
  if (!facts || !isPaired(facts) || pairOf(teamsOf(facts)) !== pairOf(game)) return {};
  const sides = withHome(facts, game.homeTeam);
  // The clock is shown only beside the score that came with it.
  const isInStep =
    game.status === 'live' && game.scoreSource === 'feed' && row.taken === row.revision;
  const { period, clock, possession } = (isInStep ? sides.live : undefined) ?? {};
  return {
    name: sides.name,
    neutral_site: sides.neutral,
    broadcasts: sides.broadcasts,
    record_home: sides.home.record,
    record_away: sides.away.record,
    color_home: sides.home.color,
    color_away: sides.away.color,
    period,
    clock,
    possession: possession && sides[possession].team,
  };
}
