import { isPickable } from '../week/sheet';
import { isFrozen } from './card';
import type { DraftCard } from './card';
import { problemAt } from './card-context';
import type { CardContext, CardProblem, Fault } from './card-context';
import { FROZEN } from './judge-picks';
import { deadSlots } from './team-reuse';

/** How many open slots the sheet cannot fill with fresh teams, given the card's other slots. */
export function shortBy(card: DraftCard, { format, sheet, saved, reuse }: CardContext): number {
  if (!reuse) return 0;
  const { firstOpenSlot } = reuse.rules;
  const taken = new Set(card.picks.slice(0, firstOpenSlot).map((pick) => pick?.game));
  const freshGames = sheet.filter(
    (game) =>
      isPickable(game) &&
      !taken.has(game.id) &&
      game.teams.some((team) => !reuse.state.usedTeams.has(team)),
  );
  const slotsToFill = format.slotPoints.filter(
    (_, slot) => slot >= firstOpenSlot && !isFrozen(saved?.picks[slot], sheet),
  );
  return Math.max(0, slotsToFill.length - freshGames.length);
}

function flexFault(card: DraftCard, { sheet, saved, reuse }: CardContext): Fault | null {
  const refuse = (message: string): Fault => ({ code: 'not-allowed', message });
  const savedSlot = saved?.flexSlot ?? null;
  const frozenAt = (slot: number | null): boolean =>
    slot !== null && isFrozen(saved?.picks[slot], sheet);

  if (frozenAt(savedSlot) || frozenAt(card.flexSlot)) {
    return card.flexSlot === savedSlot ? null : FROZEN;
  }
  if (card.flexSlot === null) return null;
  if (!reuse) return refuse('There is no flex this week');
  const pick = card.picks[card.flexSlot];
  if (!pick || card.flexSlot < reuse.rules.firstOpenSlot) {
    return refuse('A flex goes on a pick in an open slot');
  }
  if (reuse.state.forfeited) return refuse('There is no flex after a forfeit in the same half');
  if (reuse.state.flexLeft === 0) return refuse('You have no flex left in this half');
  return reuse.state.usedTeams.has(pick.team) ? null : refuse('A fresh team needs no flex');
}

export function judgeReuse(card: DraftCard, context: CardContext): CardProblem[] {
  const { sheet, saved, reuse } = context;
  const problems = problemAt('flex', flexFault(card, context));
  if (!reuse) return problems;

  const dead = deadSlots(reuse.rules, reuse.state, card).filter(
    (slot) => !isFrozen(saved?.picks[slot], sheet),
  );
  const allowed = shortBy(card, context);
  if (dead.length <= allowed) return problems;
  const message =
    allowed === 0
      ? 'You have already used this team in this half'
      : `You have already used this team, and may have only ${allowed} such on this card`;
  return [...problems, ...dead.map((at): CardProblem => ({ at, code: 'used-team', message }))];
}
