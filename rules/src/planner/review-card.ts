import { isFrozen } from '../card/card';
import { deadSlots } from '../card/team-reuse';
import { NO_PICKS } from './half';
import type { Half, Picks } from './half';
import { planHalf } from './plan-half';
import type { Plan } from './plan-half';

export interface Forecast extends Plan {
  /** Whether the dead picks come however the unpublished sheets turn out. */
  certain: boolean;
}

export interface CardReview {
  /** The best way through the half with the card as it is. */
  asItIs: Forecast;
  /** One with fewer dead picks, if there is one. Its first card keeps the highest slots that it can. */
  better: Plan | null;
}

export function forecastHalf(half: Half, held: Picks = NO_PICKS): Forecast {
  const plan = planHalf(half, held);
  const weeks = half.weeks.map((week) => ({ ...week, sheet: week.widestSheet ?? week.sheet }));
  return { ...plan, certain: planHalf({ ...half, weeks }, held).unavoidable >= plan.dead };
}

function only(card: Picks, slots: readonly number[]): Picks {
  return {
    picks: card.picks.map((pick, slot) => (slots.includes(slot) ? pick : null)),
    flexSlot: slots.find((slot) => slot === card.flexSlot) ?? null,
  };
}

/**
 * What a legal card for the first of the weeks ahead does to the rest of them. Those of its picks
 * that have kicked off can no longer change.
 */
export function reviewCard(half: Half, card: Picks): CardReview {
  const asItIs = forecastHalf(half, card);
  const slots = [...card.picks.keys()];
  const thisWeek = half.weeks.slice(0, 1).flatMap(({ sheet }) => sheet);
  const kept = slots.filter((slot) => isFrozen(card.picks[slot], thisWeek));
  let better = planHalf(half, only(card, kept));
  if (better.dead >= asItIs.unavoidable) return { asItIs, better: null };

  // A dead pick is never held: whether it is legal depends on the rest of the card.
  const settled = [...kept, ...deadSlots(half.rules, half.state, card)];
  for (const slot of slots.filter((each) => !settled.includes(each))) {
    const plan = planHalf(half, only(card, [...kept, slot]));
    if (plan.dead > better.dead) continue;
    kept.push(slot);
    better = plan;
  }
  return { asItIs, better };
}
