import { bowlSettings, sheetBody, weeklySettings } from '@drawsheet/contracts/schemas';
import { lockedPartOf } from '@drawsheet/rules';
import { z } from 'zod';
import { poolContest } from '../../pools/pool-contest';
import { isLocked } from '../../pools/state/pool';
import type { PoolFormat } from '../../pools/state/pool';
import { countingChances } from './chances';
import { gameStored, reviseGame, vetGame } from './game-changes';
import { bowlPlans, weeklyPlans } from './plans';
import { slateRoutes } from './routes';
import { due, inWords, judge, roundOf } from './sheets';
import { slateOf, spreadOf } from './slate-pool';
import type { SlatePool, SlateShapes } from './slate-pool';
import { freezeSpreads } from './spreads';
import { isOver, standings } from './standings';
import { loadTiebreakers } from './tiebreakers';

type SlateFormat = PoolFormat<SlateShapes>;

const hasAllLocked = (pool: SlatePool): boolean =>
  pool.games.size > 0 && [...pool.games.keys()].every((game) => isLocked(pool, game));

const stepsFor =
  (games: string) =>
  ({ scoring, against_spread, lock }: SlateShapes['settings']): string[] => [
    `Pick the winners of ${games}${against_spread ? ', against the spread' : ''}.`,
    scoring === 'confidence'
      ? 'Rank your picks: the surer you are, the more a right one earns.'
      : 'Each right pick earns a point.',
    `Picks stay secret, and can be changed, until ${lock === 'each_game' ? 'their own' : 'the first'} game kicks off.`,
  ];

const both: Omit<SlateFormat, 'id' | 'name' | 'settings' | 'plans' | 'entryBar'> = {
  body: sheetBody,
  takesPlayQuietly: true,
  loadOwn: loadTiebreakers,
  ownInFile: { write: ({ own }) => own, read: z.record(z.string(), z.int()) },
  lockRule: ({ lock }) => lock,
  entryLimit: ({ entries = 1 }) => entries,
  roundOf,
  judge: (pool, _, body, stored) => judge(pool, body, stored),
  sealed: freezeSpreads,
  lockedPart: (pool, round, sheet) => lockedPartOf(slateOf(pool, round), sheet),
  inWords: (pool, _, sheet) => inWords(pool, sheet),
  due: (pool, _, picks) => due(pool, picks),
  standings,
  isOver,
  spreadOf,
  reviseGame,
  withTeams: (sheet, rename) => ({
    ...sheet,
    picks: sheet.picks.map((pick) => ({ ...pick, team: rename(pick.team) })),
  }),
  vetGame: ({ league }, before, after) => Promise.resolve(vetGame(league, before, after)),
  gameStored,
};

const weekly: SlateFormat = {
  ...both,
  id: 'weekly',
  name: 'Weekly pool',
  roundNoun: 'week',
  settings: weeklySettings,
  pitch: { tagline: 'Pick winners all season', steps: stepsFor('each week’s games') },
  plans: weeklyPlans,
  takesFromFeed: ({ kind }, { isRanked }) => kind === 'kfl' || isRanked,
  hasRoundPrizes: true,
  isOpenEnded: () => true,
  // Its manager may be adding the weeks one at a time.
  entryBar: () => null,
};

const bowls: SlateFormat = {
  ...both,
  id: 'bowls',
  name: 'Bowl challenge',
  settings: bowlSettings,
  pitch: { tagline: 'Every bowl on one sheet', steps: stepsFor('the bowl games') },
  plans: bowlPlans,
  roundFor: (_, { isPostseason }) => (isPostseason ? 1 : null),
  entryBar: (pool) => (hasAllLocked(pool) ? 'Every bowl has locked, so entry has closed' : null),
};

export const slate = poolContest({
  formats: [weekly, bowls],
  routes: slateRoutes,
  tasks: [countingChances],
});
