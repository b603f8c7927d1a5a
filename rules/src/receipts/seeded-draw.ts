import type { Match, MatchResult } from '../match/match';
import type { Sha256 } from './hashed-text';

// Each match has a seed of its own and the standings another, so revealing one gives away no other.

export const STANDINGS_SEED = 'standings';

const HEX_DIGITS = 12;

export function matchSeedName({ week, home, road }: Omit<Match, 'id' | 'stage'>): string {
  return `${week}:${home}:${road}`;
}

/** `standings:17` is drawn from the seed `standings`, and `flip-2:15:17:4` from `15:17:4`. */
export function seedNameOf(key: string): string {
  return key.startsWith(STANDINGS_SEED) ? STANDINGS_SEED : key.slice(key.indexOf(':') + 1);
}

/** From 0 up to 1. */
export function drawFromSeed(seed: string, key: string, sha256: Sha256): number {
  return parseInt(sha256(`${seed}:${key}`).slice(0, HEX_DIGITS), 16) / 16 ** HEX_DIGITS;
}

export function wentToChance({ decidedBy }: Pick<MatchResult, 'decidedBy'>): boolean {
  return decidedBy === 'draw' || decidedBy === 'coin-toss' || decidedBy === 'coin-flips';
}
