import type { CardFormat, ReuseRules, Ruleset } from '../league/ruleset';
import type { Sheet } from '../week/sheet';
import type { Card } from './card';
import type { ReuseState } from './team-reuse';

/** All that a card is judged against. The pick form and the server each build one. */
export interface CardContext {
  format: CardFormat;
  wording: Ruleset['wording'];
  sheet: Sheet;
  /** The player's stored card, whose picks are frozen from kickoff. */
  saved: Card | null;
  reuse: { rules: ReuseRules; state: ReuseState } | null;
}

export interface CardProblem {
  /** A slot, counted from 0, or another part of the card. */
  at: number | 'picks' | 'defensive' | 'tiebreaker' | 'flex' | 'quarters';
  code:
    | 'missing'
    | 'too-many'
    | 'not-on-sheet'
    | 'not-pickable'
    | 'frozen'
    | 'repeated-game'
    | 'mandatory'
    | 'not-allowed'
    | 'out-of-range'
    | 'used-team';
  message: string;
}

export type Fault = Omit<CardProblem, 'at'>;

export function problemAt(at: CardProblem['at'], fault: Fault | null): CardProblem[] {
  return fault ? [{ at, ...fault }] : [];
}
