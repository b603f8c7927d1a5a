import { gameOutcome } from '../week/game';
import type { Game } from '../week/game';
import { quarterScores } from '../week/line-score';
import type { Instant, Week } from '../week/week';
import type { ScoredQuarter, Wait } from './match';

export const HOURS_FOR_NEW_QUARTERS = 24;

/** A manager's answer to a quarter game that was called off. */
export interface QuarterReplacement {
  /** Null where no game was left to name, so that the week has no quarter points. */
  game: number | null;
  deadline: Instant;
  guesses: ReadonlyMap<number, readonly number[]>;
}

/** A week's quarter game as it stands. */
export interface QuarterGame {
  game: number | null;
  points: readonly (number | null)[];
  waitingFor: Wait | null;
  /** By player, once unsealed. A player who sent none keeps those on the card. */
  newGuesses?: QuarterReplacement['guesses'];
}

export const NO_QUARTER_GAME: QuarterGame = { game: null, points: [], waitingFor: null };

export function quarterGameOf(
  week: Week,
  games: readonly Game[],
  replacement: QuarterReplacement | undefined,
  now: Instant,
): QuarterGame {
  const game = games.find(({ id, type, week: number }) =>
    replacement ? id === replacement.game : number === week.number && type === 'Tiebreaker',
  );
  if (!game) return NO_QUARTER_GAME;

  const unscored = { game: game.id, points: [] };
  const { state } = gameOutcome(game, week, now);
  if (state === 'void') return { ...unscored, waitingFor: 'new-quarter-game' };
  if (replacement && now < replacement.deadline) return { ...unscored, waitingFor: 'guesses' };

  const unsealed = { ...unscored, newGuesses: replacement?.guesses };
  if (state === 'pending') return { ...unsealed, waitingFor: 'quarter-game' };
  const points = quarterScores(game);
  return points
    ? { ...unsealed, points, waitingFor: null }
    : { ...unsealed, waitingFor: 'quarter-scores' };
}

export function scoreQuarters(
  guesses: readonly number[],
  actuals: QuarterGame['points'],
  pointsByMiss: readonly number[],
): ScoredQuarter[] {
  return guesses.map((guess, index) => {
    const actual = actuals[index] ?? null;
    const points = actual === null ? 0 : (pointsByMiss[Math.abs(guess - actual)] ?? 0);
    return { guess, actual, points };
  });
}
