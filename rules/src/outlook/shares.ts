import { sum } from '../collections';
import type { Venue } from '../match/match';
import { leadOf } from './position';
import type { Position } from './position';

/** The parts of all outcomes in which each player is ahead, and in which neither is. */
export type Shares = Record<Venue | 'level', number>;

/** How many outcomes give each lead of the home player. */
type Tally = Map<number, number>;

function addShifted(into: Tally, from: Tally, shift: number): void {
  from.forEach((count, lead) => into.set(lead + shift, (into.get(lead + shift) ?? 0) + count));
}

/** Counts by lead, a game at a time: 18 games have 262,144 outcomes but fewer than 150 leads. */
function tallyOf({ scores, stakes, perfectBonus }: Position): Tally {
  let perfect: Tally = new Map([[leadOf('home', scores), 1]]);
  let spoiled: Tally = new Map();
  for (const stake of stakes) {
    const next: Record<'perfect' | 'spoiled', Tally> = { perfect: new Map(), spoiled: new Map() };
    for (const { points, spoils } of stake) {
      addShifted(next.spoiled, spoiled, leadOf('home', points));
      addShifted(spoils ? next.spoiled : next.perfect, perfect, leadOf('home', points));
    }
    ({ perfect, spoiled } = next);
  }
  addShifted(spoiled, perfect, -perfectBonus);
  return spoiled;
}

/** `handicap` is added to the home player's lead in every outcome. */
export function sharesOf(position: Position, handicap = 0): Shares {
  const tally = [...tallyOf(position)];
  const outcomes = sum(tally.map(([, count]) => count));
  const share = (sign: number): number =>
    sum(tally.map(([lead, count]) => (Math.sign(lead + handicap) === sign ? count : 0))) / outcomes;
  return { home: share(1), road: share(-1), level: share(0) };
}
