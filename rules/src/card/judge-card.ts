import { isPickable, tiebreakerGame } from '../week/sheet';
import { gameOf, isFrozen, isGuess, MAX_GUESS } from './card';
import type { DraftCard } from './card';
import { problemAt } from './card-context';
import type { CardContext, CardProblem, Fault } from './card-context';
import { FROZEN, judgeMandatory, judgeSlots, pickFault } from './judge-picks';
import { quartersFault } from './judge-quarters';
import { judgeReuse } from './judge-reuse';
import type { SheetGame } from '../week/sheet';

/** The games that this card's defensive pick may come from. */
export function defensiveChoices(card: DraftCard, { format, sheet }: CardContext): SheetGame[] {
  const { defence } = format;
  if (!defence) return [];
  return sheet.filter(
    (game) =>
      isPickable(game) &&
      game.type !== 'Mandatory' &&
      (defence.ownGames || card.picks.every((pick) => pick?.game !== game.id)),
  );
}

function defenceFault(card: DraftCard, context: CardContext): Fault | null {
  const { format, sheet, saved } = context;
  const { defensive } = card;
  const refuse = (message: string): Fault => ({ code: 'not-allowed', message });
  if (!format.defence) return defensive && refuse('This card has no defensive pick');

  const fault = pickFault(defensive, saved?.defensive, sheet, 'defensive pick is required');
  if (fault || !defensive || isFrozen(defensive, sheet)) return fault;
  if (defensiveChoices(card, context).some((game) => game.id === defensive.game)) return null;
  return refuse(
    gameOf(defensive, sheet)?.type === 'Mandatory'
      ? 'The defensive pick cannot come from a Mandatory game'
      : 'The defensive pick cannot come from a game on your own card',
  );
}

function tiebreakerFault(card: DraftCard, { sheet, saved, wording }: CardContext): Fault | null {
  if (card.tiebreaker === null) return { code: 'missing', message: wording.missingTiebreaker };
  if (!isGuess(card.tiebreaker)) {
    const message = `The tiebreaker must be a whole number from 0 to ${MAX_GUESS}`;
    return { code: 'out-of-range', message };
  }
  const changed = saved !== null && saved.tiebreaker !== card.tiebreaker;
  return changed && tiebreakerGame(sheet)?.kickedOff ? FROZEN : null;
}

/** Everything that stands between a draft and a legal card. None means that it may be saved. */
export function judgeCard(card: DraftCard, context: CardContext): CardProblem[] {
  return [
    ...judgeSlots(card, context),
    ...judgeMandatory(card, context),
    ...judgeReuse(card, context),
    ...problemAt('defensive', defenceFault(card, context)),
    ...problemAt('tiebreaker', tiebreakerFault(card, context)),
    ...problemAt('quarters', quartersFault(card, context)),
  ];
}
