import { QUARTER_GUESSES } from '../week/line-score';
import { tiebreakerGame } from '../week/sheet';
import { isGuess, MAX_GUESS } from './card';
import type { DraftCard } from './card';
import type { CardContext, Fault } from './card-context';
import { FROZEN } from './judge-picks';

export function quartersFault(
  { quarters = [] }: DraftCard,
  { format, sheet, saved }: CardContext,
): Fault | null {
  const made = quarters.filter((guess) => guess !== null);
  if (!format.quarterPoints) {
    return made.length > 0
      ? { code: 'not-allowed', message: 'This card has no quarter scores' }
      : null;
  }
  if (quarters.length !== QUARTER_GUESSES || made.length < QUARTER_GUESSES) {
    return { code: 'missing', message: "Guess both teams' points in each of the four quarters" };
  }
  if (!made.every(isGuess)) {
    const message = `A quarter score must be a whole number from 0 to ${MAX_GUESS}`;
    return { code: 'out-of-range', message };
  }
  const changed = saved?.quarters?.some((guess, index) => guess !== made[index]);
  return changed && tiebreakerGame(sheet)?.kickedOff ? FROZEN : null;
}
