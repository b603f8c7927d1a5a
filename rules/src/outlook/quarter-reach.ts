import { sum } from '../collections';
import type { Side, Venue } from '../match/match';
import { scoreQuarters } from '../match/quarter-game';
import type { QuarterGame } from '../match/quarter-game';
import { sumPoints } from '../match/score-side';
import { eachVenue } from '../tiebreaks/tiebreak';
import { QUARTER_GUESSES } from '../week/line-score';
import { OPPONENT } from './position';

/** The most that each player can still gain on the other from the quarter guesses. */
export function quarterReach(
  sides: Record<Venue, Side>,
  { waitingFor }: QuarterGame,
  pointsByMiss: readonly number[] | null,
): Record<Venue, number> {
  if (!pointsByMiss || !waitingFor) return { home: 0, road: 0 };
  if (waitingFor === 'new-quarter-game' || waitingFor === 'guesses') {
    // New guesses are still to come, or sealed, and could be anything.
    return eachVenue(() => QUARTER_GUESSES * Math.max(...pointsByMiss));
  }
  const earned = (venue: Venue, quarter: number, actual: number): number => {
    const guesses = sides[venue].quarters.slice(quarter, quarter + 1).map(({ guess }) => guess);
    return sumPoints(scoreQuarters(guesses, [actual], pointsByMiss));
  };
  return eachVenue((venue) =>
    sum(
      sides[venue].quarters.map(({ guess }, quarter) => {
        const gains = pointsByMiss
          .flatMap((_, miss) => [guess - miss, guess + miss])
          .filter((actual) => actual >= 0)
          .map(
            (actual) => earned(venue, quarter, actual) - earned(OPPONENT[venue], quarter, actual),
          );
        return Math.max(0, ...gains);
      }),
    ),
  );
}
