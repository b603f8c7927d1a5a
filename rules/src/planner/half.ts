import { isMandatoryPick } from '../card/card';
import type { DraftCard, TeamPick } from '../card/card';
import type { ReuseState } from '../card/team-reuse';
import type { CardFormat, ReuseRules } from '../league/ruleset';
import { isPickable } from '../week/sheet';
import type { Sheet, SheetGame } from '../week/sheet';

/** The part of a card that the limit on teams is about. */
export type Picks = Pick<DraftCard, 'picks' | 'flexSlot'>;

export const NO_PICKS: Picks = { picks: [], flexSlot: null };

export interface WeekAhead {
  number: number;
  sheet: Sheet;
  /** Where `sheet` is only a forecast: one that allows whatever the published one could. */
  widestSheet: Sheet | null;
}

/** What is left of a half for one player. */
export interface Half {
  format: CardFormat;
  rules: ReuseRules;
  /** Before the first of the weeks. */
  state: ReuseState;
  /** Those in which the player owes a card, in order. */
  weeks: readonly WeekAhead[];
}

/** What a week's card still lacks, and the games that can supply it. */
export interface Vacancies {
  games: SheetGame[];
  /** The vacant slots before the open ones, and how many of them need a Mandatory game. */
  firstSlots: number[];
  mandatoryOwed: number;
  openSlots: number[];
}

export const isMandatory = ({ type }: SheetGame): boolean => type === 'Mandatory';

export function openPicks({ firstOpenSlot }: ReuseRules, { picks }: Picks): TeamPick[] {
  return picks.slice(firstOpenSlot).filter((pick) => pick !== null);
}

export function vacanciesOf({ format, rules }: Half, sheet: Sheet, { picks }: Picks): Vacancies {
  const vacant = [...format.slotPoints.keys()].filter((slot) => !picks[slot]);
  const firstSlots = vacant.filter((slot) => slot < rules.firstOpenSlot);
  const games = sheet.filter(
    (game) => isPickable(game) && picks.every((pick) => pick?.game !== game.id),
  );
  const made = picks
    .slice(0, rules.firstOpenSlot)
    .filter((pick) => isMandatoryPick(pick, sheet)).length;
  return {
    games,
    firstSlots,
    mandatoryOwed: Math.min(
      format.mandatory.count - made,
      firstSlots.length,
      games.filter(isMandatory).length,
    ),
    openSlots: vacant.slice(firstSlots.length),
  };
}

/** For a week whose games are not known: each team in a game of its own. */
export function anyTeamSheet(teams: readonly number[]): Sheet {
  return teams.map((team) => ({
    id: -team,
    type: 'Open',
    teams: [team, team],
    kickedOff: false,
    outcome: { state: 'pending' },
  }));
}
