import type { Venue } from '../match/match';
import { leadOf } from './position';
import type { Result, Stake } from './position';

/** The parts of all outcomes in which each player is ahead, and in which neither is. */
export type Shares = Record<Venue | 'level', number>;

/** How many outcomes give the home player each lead, from the `lowest` up. */
interface Tally {
  lowest: number;
  counts: Int32Array;
}

/** Every way in which some games can go, and those of them that keep the road card perfect. */
export type Outcomes = Record<'all' | 'perfect', Tally>;

function addShifted(into: Int32Array, from: Int32Array, shift: number): void {
  for (let at = 0; at < from.length; at++)
    into[at + shift] = (into[at + shift] as number) + (from[at] as number);
}

function withGame({ lowest, counts }: Tally, results: readonly Result[]): Tally {
  const leads = results.map(({ points }) => leadOf('home', points));
  const least = Math.min(0, ...leads);
  const next = new Int32Array(counts.length + Math.max(0, ...leads) - least);
  for (const lead of leads) addShifted(next, counts, lead - least);
  return { lowest: lowest + least, counts: next };
}

/** Counts by lead, a game at a time: 18 games have 262,144 outcomes but fewer than 150 leads. */
export function outcomesOf(stakes: readonly Stake[]): Outcomes {
  const none = { lowest: 0, counts: Int32Array.of(1) };
  const unspoiled = stakes.map((stake) => stake.filter(({ spoils }) => !spoils));
  return {
    all: stakes.reduce<Tally>(withGame, none),
    perfect: unspoiled.reduce<Tally>(withGame, none),
  };
}

function countsBy({ lowest, counts }: Tally, headStart: number): Shares {
  const found = { home: 0, road: 0, level: 0 };
  counts.forEach((count, at) => {
    const lead = headStart + lowest + at;
    if (lead === 0) found.level += count;
    else found[lead > 0 ? 'home' : 'road'] += count;
  });
  return found;
}

/** `headStart` is the home player's lead before those games. */
export function sharesOf(outcomes: Outcomes, headStart: number, perfectBonus: number): Shares {
  const all = countsBy(outcomes.all, headStart);
  // The outcomes that keep the road card perfect are taken out, and put back with the bonus.
  const without = countsBy(outcomes.perfect, headStart);
  const withBonus = countsBy(outcomes.perfect, headStart - perfectBonus);
  const share = (of: keyof Shares): number =>
    (all[of] - without[of] + withBonus[of]) / (all.home + all.road + all.level);
  return { home: share('home'), road: share('road'), level: share('level') };
}
