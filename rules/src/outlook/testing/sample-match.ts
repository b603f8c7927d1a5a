import { rulesetOf, withDefaults } from '../../league/registry';
import { NO_QUARTER_GAME } from '../../match/quarter-game';
import { scoreSide } from '../../match/score-side';
import { matchOutlook } from '../match-outlook';

export const PENDING = { state: 'pending' };

/** Game n has teams 2n - 1 (away) and 2n (home). */
export const pickOf = (team) => ({ game: Math.ceil(team / 2), team });
export const wonBy = (winner) => ({ state: 'decided', total: 40, winner });

export const entrant = (teams, { deadSlots = [], regularWins = 0, ...card } = {}) => ({
  player: 0,
  card: teams && {
    picks: teams.map(pickOf),
    defensive: null,
    tiebreaker: 40,
    flexSlot: null,
    ...card,
  },
  deadSlots,
  regularWins,
});

/** Two cards on a sheet of 20 games. `outcomes` is by game; the last is the Tiebreaker game. */
export function sampleMatch({
  kind = 'cfl',
  stage = 'regular',
  home,
  road,
  outcomes = {},
  quarterGame = NO_QUARTER_GAME,
}) {
  const ruleset = rulesetOf(kind, withDefaults(kind, {}));
  const contextWith = (further = {}) => ({
    format: ruleset.cards[stage === 'bowl' ? 'playoff' : stage],
    rules: ruleset.matches[stage],
    quarterGame,
    sheet: Array.from({ length: 20 }, (_, at) => ({
      id: at + 1,
      type: at === 19 ? 'Tiebreaker' : 'Open',
      teams: [2 * at + 1, 2 * at + 2],
      kickedOff: true,
      outcome: further[at + 1] ?? outcomes[at + 1] ?? PENDING,
    })),
  });
  const sidesIn = (context) => ({
    home: scoreSide('home', home, road, context),
    road: scoreSide('road', road, home, context),
  });
  return {
    ruleset,
    contextWith,
    sidesIn,
    outlook: (teams = []) => matchOutlook(sidesIn(contextWith()), contextWith(), teams.map(pickOf)),
  };
}
