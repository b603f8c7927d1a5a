import { rulesetOf, withDefaults } from '../league/registry';
import { sheetOf } from '../week/sheet';
import { sampleGames, sampleWeek } from './sample-season';

/** Week 1 before its deadline. `games` changes games by their number; `used` turns on team reuse. */
export function sampleContext(
  kind,
  { stage = 'regular', settings = {}, games = {}, saved = null, used, state } = {},
) {
  const ruleset = rulesetOf(kind, withDefaults(kind, settings));
  const all = sampleGames(1, { status: 'scheduled' }).map((game, index) => ({
    ...game,
    ...games[index + 1],
  }));
  return {
    format: ruleset.cards[stage],
    wording: ruleset.wording,
    sheet: sheetOf(sampleWeek(1), all, 120),
    saved,
    reuse: used
      ? {
          rules: ruleset.reuse,
          state: { usedTeams: new Set(used), flexLeft: 4, forfeited: false, ...state },
        }
      : null,
  };
}
