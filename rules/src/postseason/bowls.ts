import { groupBy } from '../collections';
import type { PlayerRecord } from '../standings/place';

type Candidate = Pick<PlayerRecord, 'player' | 'conference'>;

/** Each independent stands alone, so that two of them may meet. */
const campOf = ({ player, conference }: Candidate): string =>
  conference === null ? `player ${player}` : `conference ${conference}`;

function largestCamp(players: readonly Candidate[]): Candidate[] {
  return [...groupBy(players, campOf).values()].reduce((a, b) => (b.length > a.length ? b : a), []);
}

/** The best rated who can all be paired: no conference may have more players than there are bowls. */
function invited(candidates: readonly Candidate[], maxBowls: number): Candidate[] {
  const { length } = candidates;
  const bowls = Math.min(maxBowls, Math.floor(length / 2), length - largestCamp(candidates).length);
  const allowed = new Set(
    [...groupBy(candidates, campOf).values()].flatMap((camp) => camp.slice(0, bowls)),
  );
  return candidates.filter((candidate) => allowed.has(candidate)).slice(0, 2 * bowls);
}

/**
 * Going down the ranking, each player meets the next from another conference, except where that
 * would leave one conference's players with only each other. `candidates` are best rated first.
 */
export function pairBowls(
  candidates: readonly Candidate[],
  maxBowls: number,
): { home: number; road: number }[] {
  function pair([home, ...rest]: Candidate[]): { home: number; road: number }[] {
    if (!home) return [];
    const rivals = rest.filter((other) => campOf(other) !== campOf(home));
    const crowd = largestCamp(rivals);
    const choices = 2 * crowd.length > rest.length ? crowd : rivals;
    return choices
      .slice(0, 1)
      .flatMap((road) => [
        { home: home.player, road: road.player },
        ...pair(rest.filter((other) => other !== road)),
      ]);
  }
  return pair(invited(candidates, maxBowls));
}
