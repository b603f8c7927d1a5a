import { missedBy } from '../pools/order';
import { rankedBy } from '../standings/ranked';
import { roundCount } from './field';
import type { BracketField } from './field';
import type { BracketPicks } from './picks';
import type { BracketPosition } from './position';
import { bitsWriter, pointsFor } from './win-bits';
import type { Side, WinBits } from './win-bits';

/** An entry, in the form that is quick to score. */
export interface BracketEntry {
  entry: number;
  picks: WinBits;
  champion: number | null;
  tiebreaker: number | null;
}

/** An entry with no bracket picks nobody. */
export function bracketEntries(
  field: BracketField,
  entries: Iterable<number>,
  picks: ReadonlyMap<number, BracketPicks>,
): BracketEntry[] {
  const toBits = bitsWriter(field);
  return Array.from(entries, (entry) => {
    const { rounds = [], tiebreaker = null } = picks.get(entry) ?? {};
    return { entry, picks: toBits(rounds), champion: rounds.at(-1)?.[0] ?? null, tiebreaker };
  });
}

export interface BracketStanding {
  entry: number;
  rank: number;
  points: number;
  max_points: number;
  champion: number | null;
  tiebreaker: number | null;
}

/** However many entries there are, a half can be picked in only so many ways. */
export function forEachWay<T>(compute: (picks: number) => T): (picks: number) => T {
  const known = new Map<number, T>();
  return (picks) => {
    if (!known.has(picks)) known.set(picks, compute(picks));
    return known.get(picks) as T;
  };
}

/** Overall, or by the points of one round. Only the final's own round has the tiebreaker too. */
export function bracketStandings(
  { field, won, grids, total }: BracketPosition,
  entries: readonly BracketEntry[],
  roundPoints: readonly number[],
  round?: number,
): BracketStanding[] {
  const values = roundPoints.map((each, index) => ((round ?? index + 1) === index + 1 ? each : 0));
  const earned = bitsWriter(field)(won);
  const mostOf = grids.map((grid) => {
    const inHalf = (side: Side): ((picks: number) => number) =>
      forEachWay((picks) =>
        Math.max(...grid[side].map(({ paid }) => pointsFor(picks & paid, values))),
      );
    const [first, second] = [inHalf(0), inHalf(1)];
    return (picks: WinBits): number => first(picks[0]) + second(picks[1]);
  });
  const rows = entries.map(({ entry, picks, champion, tiebreaker }) => ({
    entry,
    points: pointsFor(picks[0] & earned[0], values) + pointsFor(picks[1] & earned[1], values),
    max_points: Math.max(...mostOf.map((most) => most(picks))),
    champion,
    tiebreaker,
  }));
  const counted = round === undefined || round === roundCount(field) ? (total ?? null) : null;
  return rankedBy(
    // Of level entries, the one with more to hope for is listed first.
    rows.sort((a, b) => b.max_points - a.max_points),
    (a, b) =>
      b.points - a.points || missedBy(a.tiebreaker, counted) - missedBy(b.tiebreaker, counted),
  );
}
