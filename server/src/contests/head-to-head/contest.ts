import { LEAGUE_KINDS } from '@drawsheet/rules';
import { formatOfKind } from '../../league/seasons/seasons';
import type { Contest } from '../../league/state/contest';
import type { League } from '../../league/state/league';
import type { Db } from '../../platform/db/database';
import { alarmsOf } from './alarms';
import { dashboardCard } from './insights/dashboard/dashboard-card';
import { ownDeadlines } from './insights/dashboard/own-deadlines';
import { exportRoutes } from './insights/exports/routes';
import { checkClaims } from './insights/history/claims';
import { planningHistory } from './insights/history/importing/plan-import';
import { historyRoutes } from './insights/history/routes';
import { progressOf } from './insights/live/progress';
import { liveMatchRoutes } from './insights/live/routes';
import { outlookRoutes } from './insights/outlook/routes';
import { ownPlay } from './insights/own-play/own-play';
import { plannerRoutes } from './insights/planner/routes';
import { standingRoutes } from './insights/standings/routes';
import { statsRoutes } from './insights/stats/routes';
import { locks } from './locks';
import { money } from './money';
import { landing, plans } from './plans';
import { cardRoutes } from './play/cards/routes';
import { gameWarnings } from './play/games/game-warnings';
import { mergeCards } from './play/games/merge-cards';
import { overtimeMatchesOn, tellPlayers } from './play/games/tell-players';
import { vetGame } from './play/games/vet-game';
import { overtimeRoutes } from './play/overtime/routes';
import { mailDigests } from './play/receipts/mail-digests';
import { receiptRoutes } from './play/receipts/routes';
import { standingOrderRoutes } from './play/standing-orders/routes';
import { weekRoutes } from './play/weeks/routes';
import { autopilotRoutes } from './season/autopilot/routes';
import { runAutopilots } from './season/autopilot/run-autopilot';
import { conferenceRoutes } from './season/conferences/routes';
import { checkDowntime } from './season/desk/downtime-check';
import { checkAutopilot, checkPostseason, checkTies } from './season/desk/season-checks';
import {
  checkMissingCards,
  checkSchedule,
  checkScores,
  checkSheet,
} from './season/desk/week-checks';
import { disciplineRoutes } from './season/discipline/routes';
import { missingCardRoutes } from './season/missing-cards/routes';
import {
  followResults,
  isRegularSeason,
  watchPostseasons,
} from './season/postseason/follow-results';
import { postseasonRoutes } from './season/postseason/routes';
import { queueWeeklyPush } from './season/push/weekly-push';
import { rolloverRoutes } from './season/rollover/routes';
import { readingRoster } from './season/roster/import-roster';
import { placeNewPlayer } from './season/roster/place-new-player';
import { rosterRoutes } from './season/roster/routes';
import { rulingRoutes } from './season/rulings/routes';
import { matchRoutes } from './season/schedule/match-routes';
import { pairAsEntered } from './season/schedule/pair-as-entered';
import { pairing } from './season/schedule/plan-schedule';
import { scheduleRoutes } from './season/schedule/routes';
import { settingsRoutes } from './season/settings/routes';
import { gameRoutes } from './season/sheets/routes';
import { bulletinsOf } from './season/weekly-mail/bulletins';
import { queueWeeklyMail, sendWeeklyMail } from './season/weekly-mail/jobs';
import { withPlay } from './state/change-head-to-head';
import { headToHeadOf } from './state/head-to-head';
import type { HeadToHead } from './state/head-to-head';
import { advancePlay, loadPlay } from './state/load-play';
import { seasonOf } from './state/results';

/** For an answer that needs the cards, matches or results. */
const played =
  <T>(answer: (db: Db, league: HeadToHead, user: number) => T | Promise<T>) =>
  async (db: Db, league: League, user: number): Promise<T> =>
    answer(db, await headToHeadOf(db, league), user);

const DESK_CHECKS = [
  checkDowntime,
  checkAutopilot,
  checkSheet,
  checkSchedule,
  checkScores,
  checkTies,
  checkPostseason,
  checkMissingCards,
  checkClaims,
];

/** CFL and KFL: each week, a card of ranked picks against one opponent's. */
export const headToHead: Contest<HeadToHead> = {
  formats: LEAGUE_KINDS.map(formatOfKind),
  routes: [
    ...autopilotRoutes,
    ...cardRoutes,
    ...conferenceRoutes,
    ...disciplineRoutes,
    ...exportRoutes,
    ...gameRoutes,
    ...statsRoutes,
    ...historyRoutes,
    ...liveMatchRoutes,
    ...matchRoutes,
    ...missingCardRoutes,
    ...outlookRoutes,
    ...overtimeRoutes,
    ...plannerRoutes,
    ...postseasonRoutes,
    ...receiptRoutes,
    ...rolloverRoutes,
    ...rosterRoutes,
    ...rulingRoutes,
    ...scheduleRoutes,
    ...settingsRoutes,
    ...standingOrderRoutes,
    ...standingRoutes,
    ...weekRoutes,
  ],
  jobs: [queueWeeklyMail, queueWeeklyPush, mailDigests, runAutopilots, watchPostseasons],
  tasks: [readingRoster, pairing, planningHistory],
  load: loadPlay,
  advance: advancePlay,
  prepare: async (league) => void (await seasonOf.ahead(league)),
  followResults: async (change) => followResults(await withPlay(change)),
  sendMail: sendWeeklyMail,
  plans,
  alarms: (_, league) => alarmsOf(league),
  progress: async (db, league, games) => progressOf(await headToHeadOf(db, league), games),
  bulletins: async (db, league) => bulletinsOf(db, await headToHeadOf(db, league)),
  locks,
  members: {
    entered: placeNewPlayer,
    disciplined: pairAsEntered,
    landing,
    dashboardCard: played(dashboardCard),
    deadlines: ownDeadlines,
    ownData: played(ownPlay),
  },
  games: {
    vet: vetGame,
    takesPlayQuietly: isRegularSeason,
    counts: async ({ db, league }, { id, type }) =>
      type !== null || overtimeMatchesOn(await headToHeadOf(db, league), id).length > 0,
    ruled: async (change, ...ruling) => tellPlayers(await withPlay(change), ...ruling),
    warnings: async ({ db, league }, game) => gameWarnings(await headToHeadOf(db, league), game),
    mergeTeams: mergeCards,
  },
  money,
  desk: DESK_CHECKS.map(
    (check) => async (league, services) => check(await headToHeadOf(services.db, league), services),
  ),
};
