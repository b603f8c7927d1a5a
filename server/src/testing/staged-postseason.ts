import type { LeagueKind } from '@drawsheet/rules';
import { stageLeague } from './staged-league';
import type { StagedLeague } from './staged-league';
import type { World } from './world';

/** They add up to the usual 17-24. */
export const QUARTERS = { quarters_away: [7, 3, 0, 7], quarters_home: [0, 14, 7, 3] };

/** Pairs the next round, gives it a sheet, and moves the clock to an hour before its deadline. */
export async function openNextRound(league: StagedLeague, body = {}) {
  const { week } = await league.manager.takePostseasonStep({ body });
  await league.world.travelTo(Date.parse((await league.week(week)).pick_window) - 3_600_000);
  const games = await league.addSheet(week);
  const { items: matches } = await league.manager.listMatches({ query: { week } });
  return { week, games, matches };
}

/** Locks the week. Every home team wins 24-17, and the Tiebreaker game gets its quarter scores. */
export async function finishRound(league: StagedLeague, week: number) {
  await league.lock(week);
  await league.finish(week);
  const games = await league.manager.gamesOfWeek({ query: { week } });
  const { id } = games.find(({ type }) => type === 'Tiebreaker');
  await league.manager.updateGame({ id, body: QUARTERS });
}

/**
 * A league whose regular season passed unplayed, with its first playoff round open. A recorded draw
 * seeds it, so take `home` and `road` (of its first match) from here. If both save the same winning
 * card, they end level: the home bonus against the bonus for a perfect card.
 */
export async function stagePlayoff(world: World, kind: LeagueKind, names = ['Ann', 'Bob']) {
  const league = await stageLeague(world, kind, names);
  await league.lock(league.weeks.length);
  const round = await openNextRound(league);
  const [match] = round.matches;
  const [home, road] = [match.player1, match.player2].map(({ id }) =>
    league.players.find((player) => player.id === id),
  );
  return { league, ...round, match, home, road };
}
