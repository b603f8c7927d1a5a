import { closerGuess } from '../match/tiebreaks';
import type { CardFormat, KindDefinition, MatchRules } from './ruleset';
import { COMMON_SETTINGS } from './settings';

const regularMatch: MatchRules = { homeBonus: 3, perfectRoadBonus: 3, tiebreaks: [closerGuess] };

export const cfl: KindDefinition = {
  label: 'CFL',
  defaultSettings: {
    ...COMMON_SETTINGS,
    deadline_time: '18:00',
    fifth_slot_points: 4,
    team_reuse: false,
    max_bowls: 16,
  },
  settingNames: [
    'time_zone',
    'deadline_weekday',
    'deadline_time',
    'fifth_slot_points',
    'defend_own_games',
    'decision_date',
    'max_bowls',
  ],
  ruleset(settings) {
    const defence = { ownGames: settings.defend_own_games };
    const regularCard: CardFormat = {
      slotPoints: [16, 13, 10, 7, settings.fifth_slot_points, 3, 2],
      mandatory: { count: 3, withinSlots: 7 },
      defence,
    };
    const bowlCard: CardFormat = {
      slotPoints: [16, 13, 10, 7, 6, 3],
      mandatory: { count: 0, withinSlots: 6 },
      defence,
    };
    return {
      calendar: { regularWeeks: 13, firstWeekday: 1, thanksgivingTime: null },
      usualMandatoryGames: 3,
      cards: { regular: regularCard, championship: regularCard, playoff: bowlCard },
      matches: {
        regular: regularMatch,
        championship: regularMatch,
        bowl: { ...regularMatch, homeBonus: 0, perfectRoadBonus: 0 },
        playoff: regularMatch,
      },
      overtime: { closerPoints: 3, exactPoints: 7 },
      reuse: null,
      dismissalForfeits: null,
      wording: {
        missingMandatory: 'Select a pick in all mandated games',
        missingTiebreaker: 'tiebreaker is required',
      },
    };
  },
};
