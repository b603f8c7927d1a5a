import { sum } from '../collections';
import type { Venue } from '../match/match';
import { leadOf, swingOf } from './position';
import type { Position, Result } from './position';
import { worstLeadOf } from './worst-lead';

const WAYS_LISTED = 3;
/** "Any four of" is more than a reader can use. */
const LARGEST_CHOICE = 3;

/** Every result of `all`, with any `choose` of those in `among`. None of them could be left out. */
export interface Way {
  all: readonly Result[];
  choose: number;
  among: readonly Result[];
}

export interface Ways {
  /** Those that need the fewest results come first. */
  listed: Way[];
  /** Whether there are others, none of them shorter. */
  more: boolean;
}

interface Search {
  /** For each open game, biggest swing first, the results that can help. */
  options: { swing: number; results: Result[] }[];
  /** The points by which the worst outcome misses the lead that is wanted, given these results. */
  missing: (results: readonly Result[]) => number;
  /** How much more than its games' swings a set of results can be worth. */
  slack: number;
}

function searchOf(venue: Venue, position: Position, lead: number): Search {
  const options = position.stakes
    .filter((stake) => stake.length > 1)
    .map((stake) => {
      const swing = swingOf(stake);
      const ranked = stake.toSorted((a, b) => leadOf(venue, b.points) - leadOf(venue, a.points));
      // Where the perfect bonus outweighs the swing, the result worth fewer points may be the one needed.
      const eitherWay = swing < position.perfectBonus && stake.some(({ spoils }) => spoils);
      return { swing, results: ranked.slice(0, eitherWay ? 2 : 1) };
    });
  const worstLead = worstLeadOf(venue, position);
  return {
    options,
    missing: (results) => lead - worstLead(results),
    slack: position.perfectBonus,
  };
}

/** Enough, and no longer enough without any one of them. */
function isWay({ missing }: Search, results: readonly Result[]): boolean {
  return missing(results) <= 0 && results.every((_, at) => missing(results.toSpliced(at, 1)) > 0);
}

/** The ways that add exactly `left` results to `chosen`, from the option at `from` on. */
function* extend(search: Search, chosen: Result[], left: number, from = 0): Generator<Result[]> {
  if (left === 0) {
    if (isWay(search, chosen)) yield chosen;
    return;
  }
  const missing = search.missing(chosen);
  if (missing <= 0) return;
  for (const [at, { results }] of [...search.options.entries()].slice(from)) {
    const best = search.options.slice(at, at + left);
    if (best.length < left || sum(best.map(({ swing }) => swing)) + search.slack < missing) return;
    for (const result of results) yield* extend(search, [...chosen, result], left - 1, at + 1);
  }
}

function subsets<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) =>
    subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** Lets other results stand in for the `choose` smallest of these. */
function withChoice(search: Search, results: readonly Result[], choose: number): Way {
  const [all, among] = [results.slice(0, -choose), results.slice(-choose)];
  for (const other of search.options.flatMap((option) => option.results)) {
    if ([...all, ...among].some(({ game }) => game === other.game)) continue;
    const fits = subsets(among, choose - 1).every((rest) =>
      isWay(search, [...all, ...rest, other]),
    );
    if (fits) among.push(other);
  }
  return { all, choose, among };
}

/** The wording of a way that takes in the most others. */
function widen(search: Search, results: readonly Result[]): Way {
  const breadth = ({ among, choose }: Way): number => subsets(among, choose).length;
  return results
    .slice(0, LARGEST_CHOICE)
    .map((_, at) => withChoice(search, results, at + 1))
    .reduce((best, way) => (breadth(way) > breadth(best) ? way : best), {
      all: results,
      choose: 0,
      among: [],
    });
}

function covers({ all, choose, among }: Way, results: readonly Result[]): boolean {
  const found = (part: readonly Result[]): number => part.filter((r) => results.includes(r)).length;
  return found(all) === all.length && found(among) >= choose;
}

/** The shortest sets of results that give a player at least `lead`, however the other games go. */
export function waysToLead(venue: Venue, position: Position, lead: number): Ways {
  const search = searchOf(venue, position, lead);
  const listed: Way[] = [];
  for (let size = 1; size <= search.options.length; size++) {
    for (const results of extend(search, [], size)) {
      if (listed.some((way) => covers(way, results))) continue;
      if (listed.length === WAYS_LISTED) return { listed, more: true };
      listed.push(widen(search, results));
    }
  }
  return { listed, more: false };
}
