import type { MatchResult } from '../match/match';
import type { Player } from './facts';

export interface Totals {
  player: number;
  points: number;
  wins: number;
  losses: number;
  divisionWins: number;
  divisionLosses: number;
}

/** Each player's ranking row, from final regular-season matches alone. */
export function rankingTotals(
  players: readonly Player[],
  results: readonly MatchResult[],
): Map<number, Totals> {
  const divisions = new Map(players.map((player) => [player.id, player.division]));
  const totals = new Map<number, Totals>(
    players.map(({ id }) => [
      id,
      { player: id, points: 0, wins: 0, losses: 0, divisionWins: 0, divisionLosses: 0 },
    ]),
  );
  for (const { match, status, sides, winner } of results) {
    if (!sides || status !== 'final' || match.stage !== 'regular') continue;
    const division = divisions.get(match.home);
    const inDivision = division != null && division === divisions.get(match.road);
    for (const { player, score } of [sides.home, sides.road]) {
      const row = totals.get(player);
      if (!row) continue;
      const won = winner === player;
      row.points += score;
      row[won ? 'wins' : 'losses'] += 1;
      if (inDivision) row[won ? 'divisionWins' : 'divisionLosses'] += 1;
    }
  }
  return totals;
}
