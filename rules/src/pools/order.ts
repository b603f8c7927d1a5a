const FARTHEST = Number.MAX_SAFE_INTEGER;

/** How far a tiebreaker was out. All are level until its game has a total; no guess is farthest. */
export function missedBy(guess: number | null, total: number | null): number {
  if (total === null) return 0;
  return guess === null ? FARTHEST : Math.abs(guess - total);
}
