import { sum } from '../collections';
import type { Venue } from '../match/match';
import { leadOf } from './position';
import type { Position, Result } from './position';

/** A player's lead in the outcome that is worst for them, of those with the `given` results. */
export type WorstLead = (given?: readonly Result[]) => number;

/** Over the worst result of the same game. */
interface Gains {
  gain: number;
  /** The least that the game can give while the road card stays perfect. */
  ifPerfect: number;
}

/** The search for ways asks thousands of times, so each answer looks only at what is given. */
export function worstLeadOf(venue: Venue, { scores, stakes, perfectBonus }: Position): WorstLead {
  let floor = leadOf(venue, scores);
  const gains = new Map<Result, Gains>();
  const spoilers: { game: number; gain: number }[] = [];
  let gainIfPerfect = 0;
  for (const stake of stakes) {
    const worst = Math.min(...stake.map(({ points }) => leadOf(venue, points)));
    const gainOf = ({ points }: Result): number => leadOf(venue, points) - worst;
    const ifPerfect = Math.min(...stake.filter(({ spoils }) => !spoils).map(gainOf));
    floor += worst;
    gainIfPerfect += ifPerfect;
    for (const result of stake) {
      gains.set(result, { gain: gainOf(result), ifPerfect });
      if (result.spoils) spoilers.push({ game: result.game, gain: gainOf(result) });
    }
  }
  spoilers.sort((a, b) => a.gain - b.gain);

  return (given = []) => {
    const own = given.map((result) => gains.get(result) as Gains);
    const lead = floor + sum(own.map(({ gain }) => gain));
    if (given.some(({ spoils }) => spoils)) return lead;
    // The worst for the home player may be a perfect road card, and for the road player a spoiled one.
    if (venue === 'home') {
      const price = gainIfPerfect - sum(own.map(({ ifPerfect }) => ifPerfect));
      return lead + Math.min(0, price - perfectBonus);
    }
    const cheapest = spoilers.find(({ game }) => given.every((result) => result.game !== game));
    return lead + Math.min(perfectBonus, cheapest?.gain ?? Infinity);
  };
}
