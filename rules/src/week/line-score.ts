import { sum } from '../collections';
import type { Game } from './game';

export const QUARTERS = 4;
export const QUARTER_GUESSES = 2 * QUARTERS;

/**
 * The away team's four quarters, then the home team's, with null for one that was never played.
 * There are none unless the line score accounts for the final score: it adds up to it, or it is
 * level after four quarters and leaves out the overtime that followed.
 */
export function quarterScores(
  game: Pick<Game, 'lineScore' | 'homeScore' | 'awayScore'>,
): (number | null)[] | null {
  if (!game.lineScore) return null;
  const { home, away } = game.lineScore;
  if (home.length === 0 || home.length !== away.length) return null;

  const addsUp = sum(home) === game.homeScore && sum(away) === game.awayScore;
  const regulation = sum(home.slice(0, QUARTERS));
  const wentToOvertime =
    home.length >= QUARTERS &&
    regulation > 0 &&
    regulation === sum(away.slice(0, QUARTERS)) &&
    regulation <= Math.min(game.homeScore, game.awayScore);
  if (!addsUp && !wentToOvertime) return null;
  return [away, home].flatMap((periods) =>
    Array.from({ length: QUARTERS }, (_, quarter) => periods[quarter] ?? null),
  );
}
