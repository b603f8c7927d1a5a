import { listSome } from '../names';
import type { Pairing, Roster, ScheduleWarning } from '../schedule';
import {
  enoughMatches,
  fullSeason,
  homeAndRoad,
  noNeedlessBye,
  notTooManyMatches,
  oneMatchAWeek,
} from './count-checks';
import { ledgerOf } from './ledger';
import type { Finding, Ledger } from './ledger';
import {
  agreementsKept,
  noRepeatOpponent,
  otherConferenceLimit,
  rivalsMeetLast,
  roundRobins,
} from './opponent-checks';

/**
 * Checks a season's regular matches, however they were made, against every rule. `openWeeks` are
 * those that can still change; they count as part of the schedule even if they have no match.
 */
export function auditSchedule(
  roster: Roster,
  matches: readonly Pairing[],
  openWeeks: readonly number[],
): ScheduleWarning[] {
  return warningsOf(findBreaches(roster, matches, openWeeks));
}

export function findBreaches(
  roster: Roster,
  matches: readonly Pairing[],
  openWeeks: readonly number[],
): Finding[] {
  const ledger = ledgerOf(roster, matches);
  const weeks = new Set([...openWeeks, ...matches.map(({ week }) => week)]);
  const complete = weeks.has(ledger.rules.lastWeek);
  return [
    fullSeason(ledger, weeks.size),
    enoughMatches(ledger, weeks.size),
    noNeedlessBye(ledger, openWeeks),
    ...(complete ? [roundRobins(ledger)] : []),
    ...limits(ledger, complete),
  ];
}

/** What one more match breaks. Whatever was wrong before, or is merely missing so far, is left out. */
export function auditMatch(
  roster: Roster,
  standing: readonly Pairing[],
  match: Pairing,
): ScheduleWarning[] {
  const before = limits(ledgerOf(roster, standing), false);
  const known = new Set(before.flatMap(({ breaches }) => breaches.map(({ detail }) => detail)));
  return warningsOf(
    limits(ledgerOf(roster, [...standing, match]), false).map((finding) => ({
      ...finding,
      breaches: finding.breaches.filter(({ detail }) => !known.has(detail)),
    })),
  );
}

/** The rules that a schedule can break before it is complete. */
function limits(ledger: Ledger, complete: boolean): Finding[] {
  return [
    oneMatchAWeek(ledger),
    notTooManyMatches(ledger),
    rivalsMeetLast(ledger, complete),
    agreementsKept(ledger, complete),
    noRepeatOpponent(ledger),
    otherConferenceLimit(ledger),
    homeAndRoad(ledger, complete),
  ];
}

export function warningsOf(findings: readonly Finding[]): ScheduleWarning[] {
  return findings
    .filter(({ breaches }) => breaches.length > 0)
    .map(({ rule, statement, breaches }) => {
      const details = breaches.map(({ detail }) => detail);
      return {
        rule,
        players: [...new Set(breaches.flatMap(({ players }) => players))].sort((a, b) => a - b),
        message: `${statement}, but ${listSome(details, '; ')}.`,
      };
    });
}
