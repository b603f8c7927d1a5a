import type { ScheduleRules } from '../schedule-rules';
import { matchesAgainst, meetings } from './board';
import type { Seat } from './board';

/** Whether `seat` may take on `other`. A match needs this to hold both ways. */
export type Welcome = (seat: Seat, other: Seat) => boolean;

export const anyone: Welcome = () => true;

export function metAtMost(times: number): Welcome {
  return (seat, other) => meetings(seat, other) <= times;
}

export const unmet = metAtMost(0);

/** Breaks no rule about opponents. */
export function legal(rules: ScheduleRules): Welcome {
  return (seat, other) =>
    unmet(seat, other) &&
    (other.conference === null ||
      other.conference === seat.conference ||
      matchesAgainst(seat, other.conference) < rules.perOtherConference);
}

/** Legal, and not between two players who have both had all their home, or road, matches. */
export function flawless(rules: ScheduleRules): Welcome {
  const isLegal = legal(rules);
  return (seat, other) =>
    (seat.spentVenue === null || seat.spentVenue !== other.spentVenue) && isLegal(seat, other);
}
