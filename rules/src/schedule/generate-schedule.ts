import { seededRandom } from '../random';
import { findBreaches, warningsOf } from './audit/audit-schedule';
import type { Finding } from './audit/ledger';
import type { Schedule, ScheduleRequest, ScheduleRuleName } from './schedule';
import { bookSeason } from './search/book-season';
import { chooseVenues } from './search/choose-venues';

/** What a breach costs for each player that it touches, when two imperfect schedules compete. */
const COST: Record<ScheduleRuleName, number> = {
  'short-season': 0,
  'one-match-a-week': 100,
  'too-few-matches': 100,
  'needless-bye': 100,
  'too-many-matches': 20,
  'round-robin': 20,
  rivals: 20,
  agreement: 20,
  'repeat-opponent': 5,
  'other-conference': 2,
  'home-and-road': 2,
};

const MOST_ATTEMPTS = 8;
/** Attempts times players. A large league has choices to spare, and needs no second attempt. */
const ATTEMPT_BUDGET = 640;

/**
 * Fills the weeks with the schedule that comes closest to the rules, and says where it falls short.
 * The same request gives the same schedule.
 */
export function generateSchedule(request: ScheduleRequest): Schedule {
  const { players, weeks, standing = [] } = request;
  const random = seededRandom(request.seed);
  const attempt = (asked: ScheduleRequest) => {
    const matches = chooseVenues(bookSeason(asked, random), asked);
    const findings = findBreaches(request, [...standing, ...matches], weeks);
    return { matches, findings, cost: costOf(findings) };
  };

  const attempts = Math.min(MOST_ATTEMPTS, ATTEMPT_BUDGET / players.length);
  let best = attempt(request);
  for (let made = 1; made < attempts && best.cost > 0; made++) {
    // The later attempts start afresh, in case the old matches are what stands in the way.
    const next = attempt(made < MOST_ATTEMPTS / 2 ? request : { ...request, replacing: [] });
    if (next.cost < best.cost) best = next;
  }
  return { matches: best.matches, warnings: warningsOf(best.findings) };
}

function costOf(findings: readonly Finding[]): number {
  return findings
    .flatMap(({ rule, breaches }) => breaches.map(({ players }) => COST[rule] * players.length))
    .reduce((total, cost) => total + cost, 0);
}
