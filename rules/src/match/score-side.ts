import { gameOf } from '../card/card';
import type { Card, TeamPick } from '../card/card';
import type { CardFormat, MatchRules } from '../league/ruleset';
import type { Sheet } from '../week/sheet';
import type { Bonus, PickState, ScoredPick, Side, Venue } from './match';
import { scoreQuarters } from './quarter-game';
import type { QuarterGame } from './quarter-game';

/** A player as they enter a locked match. */
export interface Entrant {
  player: number;
  card: Card | null;
  deadSlots: readonly number[];
  /** Dismissed, withdrawn or suspended. */
  out: boolean;
  regularWins: number;
  /** What stands in for an overtime guess that the player does not send. */
  fallbackGuess: number;
}

export interface ScoringContext {
  format: CardFormat;
  rules: MatchRules;
  sheet: Sheet;
  quarterGame: QuarterGame;
  /** A week's cards hold only a few hundred different picks, so thousands of sides can share them. */
  scored?: Map<number, ScoredPick[]>;
}

/** How a pick's own game went, whatever the opponent did. */
export function pickOutcome(pick: TeamPick, sheet: Sheet): PickState {
  const outcome = gameOf(pick, sheet)?.outcome ?? { state: 'void' };
  if (outcome.state !== 'decided') return outcome.state;
  return outcome.winner === pick.team ? 'won' : 'lost';
}

function scoredAs(state: PickState, { game, team }: TeamPick, value: number): ScoredPick {
  return { game, team, state, value, points: state === 'won' ? value : 0 };
}

/** A filtered array keeps room for 17 items, and a large league holds a hundred thousand of these. */
const trimmed = <T>(items: T[]): T[] => items.slice();

function scorePicks(
  { card, deadSlots }: Entrant,
  defended: TeamPick | null,
  { format, sheet, scored }: ScoringContext,
): ScoredPick[] {
  const defendedTeam = defended && gameOf(defended, sheet) ? defended.team : null;
  const picks = format.slotPoints.map((value, slot) => {
    const pick = card?.picks[slot];
    if (!pick) return null;
    if (pick.team === defendedTeam) return scoredAs('defended', pick, value);
    if (deadSlots.includes(slot)) return scoredAs('dead', pick, value);
    const bySlot = scored?.get(pick.team) ?? [];
    const shared = bySlot[slot];
    if (shared?.game === pick.game) return shared;
    scored?.set(pick.team, bySlot);
    return (bySlot[slot] = scoredAs(pickOutcome(pick, sheet), pick, value));
  });
  return trimmed(picks.filter((pick) => pick !== null));
}

export function sumPoints(parts: readonly { points: number }[]): number {
  return parts.reduce((sum, part) => sum + part.points, 0);
}

export function withBonus(side: Side, bonus: Bonus): Side {
  if (bonus.points === 0) return side;
  return { ...side, bonuses: [...side.bonuses, bonus], score: side.score + bonus.points };
}

export function scoreSide(
  venue: Venue,
  entrant: Entrant,
  opponent: Entrant,
  context: ScoringContext,
): Side {
  const { player, card } = entrant;
  const picks = scorePicks(entrant, opponent.card?.defensive ?? null, context);
  if (!card) return { player, card, picks, quarters: [], bonuses: [], score: 0 };

  const { format, rules, quarterGame } = context;
  const guesses = quarterGame.newGuesses?.get(player) ?? card.quarters ?? [];
  const quarters = scoreQuarters(guesses, quarterGame.points, format.quarterPoints ?? []);
  const perfect = picks.every((pick) => pick.state === 'won');
  const winsAhead = Math.max(0, entrant.regularWins - opponent.regularWins);
  const all: Bonus[] = [
    venue === 'home'
      ? { kind: 'home', points: rules.homeBonus }
      : { kind: 'perfect', points: perfect ? rules.perfectRoadBonus : 0 },
    { kind: 'record', points: winsAhead * rules.recordBonus },
    { kind: 'quarters', points: sumPoints(quarters) },
  ];
  const bonuses = trimmed(all.filter(({ points }) => points !== 0));
  return { player, card, picks, quarters, bonuses, score: sumPoints(picks) + sumPoints(bonuses) };
}
