import { groupBy, indexById, sum } from '../collections';
import type { Season } from '../postseason/postseason';
import type { Player } from '../season/facts';
import { ranked } from '../standings/ranked';
import { byeWeeks, ratingOfResult, regularResults } from '../standings/records';
import { atOnce } from '../steps';
import { outingsOf, sidesIn } from './outings';
import type { Outing } from './outings';

export interface Total {
  points: number;
  /** By total points, as in the rankings. Level players share one. */
  rank: number;
}

/** The rankings as they stood after a week. */
export interface WeekTable {
  week: number;
  totals: ReadonlyMap<number, Total>;
}

export interface ChartPoint extends Total {
  week: number;
  /** Null until ratings are published, and in a league without them. */
  rating: number | null;
}

function totalsOf(points: ReadonlyMap<number, number>): Map<number, Total> {
  const rows = [...points].map(([player, points]) => ({ player, points }));
  return new Map(ranked(rows, (row) => row.points).map(({ player, ...total }) => [player, total]));
}

/** One for each regular week that has a result, so the last is the rankings of today. */
export function weekTables({ facts, results }: Season): WeekTable[] {
  const points = new Map(facts.players.map(({ id }) => [id, 0]));
  return [...groupBy(regularResults(results), ({ match }) => match.week)]
    .filter(([, matches]) => matches.some(({ status }) => ['final', 'overtime'].includes(status)))
    .map(([week, matches]) => {
      const finals = sidesIn(matches.filter(({ status }) => status === 'final'));
      const scores = new Map(finals.map(({ player, score }) => [player, score]));
      for (const [player, before] of points) points.set(player, before + (scores.get(player) ?? 0));
      return { week, totals: totalsOf(points) };
    });
}

/** Does the league's share of the work once, and returns what draws any one player's chart. */
export function seasonCharts(
  { facts, results, standings }: Season,
  tables: readonly WeekTable[],
): (player: Player) => ChartPoint[] {
  const rules = standings.ratingsPublished ? facts.ruleset.rating : null;
  const players = indexById(facts.players);
  const regular = regularResults(results);
  const byesOf = atOnce(byeWeeks(results));

  return (player) => {
    const outings = outingsOf(regular, player.id);
    const byes = byesOf(player.id);
    const ratingAfter = (week: number): number | null => {
      if (!rules) return null;
      const earned = ({ opponent, result, score }: Outing): number =>
        score + ratingOfResult(rules, player, players.get(opponent), result === 'won');
      const played = outings.filter(({ match }) => match.week <= week);
      return sum(played.map(earned)) + rules.bye * byes.filter((bye) => bye <= week).length;
    };
    return tables.flatMap(({ week, totals }) => {
      const total = totals.get(player.id);
      return total ? { week, ...total, rating: ratingAfter(week) } : [];
    });
  };
}
