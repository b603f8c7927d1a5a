import type { Tiebreak } from '../match/tiebreaks';
import type { MatchStage } from '../match/match';
import type { WeekStage } from '../week/week';
import type { LeagueSettings } from './settings';

export interface CardFormat {
  slotPoints: readonly number[];
  /** At least `count` of the first `withinSlots` picks come from Mandatory games. */
  mandatory: { count: number; withinSlots: number };
  defence: { ownGames: boolean } | null;
}

export interface MatchRules {
  homeBonus: number;
  perfectRoadBonus: number;
  /** Tried in order when the scores are level. */
  tiebreaks: readonly Tiebreak[];
}

export interface ReuseRules {
  /** Slots before this one (counted from 0) neither use up nor need a fresh team. */
  firstOpenSlot: number;
  weeksPerHalf: number;
  flexPerHalf: number;
}

export interface CalendarRules {
  regularWeeks: number;
  /** 1 is Monday, 7 is Sunday. */
  firstWeekday: number;
  /** The deadline's time on Thanksgiving Day, where it differs from the usual one. */
  thanksgivingTime: string | null;
}

/** Everything that differs between two leagues, as data. */
export interface Ruleset {
  calendar: CalendarRules;
  usualMandatoryGames: number;
  cards: Record<WeekStage, CardFormat>;
  matches: Record<MatchStage, MatchRules>;
  overtime: { closerPoints: number; exactPoints: number };
  reuse: ReuseRules | null;
  /** The number of forfeits that ends a player's season. */
  dismissalForfeits: number | null;
  wording: { missingMandatory: string; missingTiebreaker: string };
}

export interface KindDefinition {
  label: 'CFL' | 'KFL';
  defaultSettings: LeagueSettings;
  /** The settings that this kind's rule book has. */
  settingNames: readonly (keyof LeagueSettings)[];
  ruleset: (settings: LeagueSettings) => Ruleset;
}
