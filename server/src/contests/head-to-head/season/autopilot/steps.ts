import {
  drawingTime,
  planOvertimeRound,
  spareQuarterGame,
  usualOvertimeDeadline,
  weeksQuarterGame,
} from '@drawsheet/rules';
import { awaitsFeed } from '../../../../league/following/awaits-feed';
import type { LeagueWeek } from '../../../../league/state/league';
import { isPlayed } from '../../../../league/weeks/find-week';
import type { Db } from '../../../../platform/db/database';
import { iso, readInstant, wallClock } from '../../../../platform/time';
import { openOvertimeRound } from '../../play/overtime/open-round';
import { replaceQuarterGame } from '../../play/overtime/replace-quarter-game';
import { roundCandidates, unfinishedRounds } from '../../play/overtime/rounds';
import { settleByDraw } from '../../play/overtime/settle-by-draw';
import type { HeadToHead, HeadToHeadChange } from '../../state/head-to-head';
import { postseasonAhead, stepOf } from '../../state/results';
import { takePostseasonStep } from '../postseason/take-step';
import { saveSchedule } from '../schedule/save-schedule';
import { nextUnpublished, publishSheet, sheetDueAt } from './sheets';
import type { Switch } from './switches';

type Work = (change: HeadToHeadChange) => Promise<unknown>;

export interface Step {
  under: Switch;
  /** What there is to do in the league as it stands, if anything. It writes nothing itself. */
  plan: (league: HeadToHead, db: Db) => Work | null | Promise<Work | null>;
}

export async function weekDue(league: HeadToHead, db: Db): Promise<LeagueWeek | undefined> {
  const week = await nextUnpublished(db, league);
  return week && league.now >= sheetDueAt(league, week) ? week : undefined;
}

const makeSchedule: Step = {
  under: 'sheets',
  async plan(league, db) {
    if (league.matches.size > 0 || league.players.size < 2) return null;
    return (await weekDue(league, db))?.stage === 'regular'
      ? (change) => saveSchedule(change)
      : null;
  },
};

const publishNextSheet: Step = {
  under: 'sheets',
  async plan(league, db) {
    const week = await weekDue(league, db);
    if (!week || (await awaitsFeed(league, db, week))) return null;
    return (change) => publishSheet(change, week);
  },
};

const openRound: Step = {
  under: 'overtime',
  plan(league) {
    const { facts, settings, now } = league;
    const zone = settings.time_zone;
    const usualDeadline = readInstant(
      usualOvertimeDeadline(wallClock(now, zone)),
      zone,
      'deadline',
    );
    const candidates = roundCandidates(league);
    const round = planOvertimeRound({ candidates, games: facts.games, usualDeadline, now });
    return (
      round && ((change) => openOvertimeRound(change, { ...round, deadline: iso(round.deadline) }))
    );
  },
};

const nameQuarterGame: Step = {
  under: 'overtime',
  plan(league) {
    const { facts, now } = league;
    // Its matches say so only once their picks are settled, when no game may be left to name.
    const week = league.weeks.find(
      (each) =>
        facts.ruleset.cards[each.stage].quarterPoints &&
        isPlayed(league, each) &&
        weeksQuarterGame(facts, each, now).waitingFor === 'new-quarter-game',
    );
    if (!week) return null;
    const game = spareQuarterGame(facts.games, week, now);
    return (change) => replaceQuarterGame(change, { week: week.number, game });
  },
};

const pairNextRound: Step = {
  under: 'postseason',
  async plan(league) {
    await postseasonAhead(league);
    const step = stepOf(league);
    if (step.action === 'pair') return (change) => takePostseasonStep(change);
    if (step.action === 'finished' || step.code !== 'level') return null;
    const lastWeek = league.weeks.findLast(({ deadline }) => deadline <= league.now);
    const isSettling = unfinishedRounds(league).some(({ matches }) =>
      matches.some((match) => step.matches.includes(match)),
    );
    if (!lastWeek || isSettling || league.now < drawingTime(lastWeek)) return null;
    // The round itself is paired by the next run: after a drawn final there is none.
    return (change) => settleByDraw(change, step.matches);
  },
};

/** Locks, results and the turn of the week need no step: they follow from the clock and the scores. */
export const STEPS: readonly Step[] = [
  nameQuarterGame,
  openRound,
  pairNextRound,
  makeSchedule,
  publishNextSheet,
];
