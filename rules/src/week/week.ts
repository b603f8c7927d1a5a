/** Milliseconds since the epoch. */
export type Instant = number;

export const WEEK_STAGES = ['regular', 'championship', 'playoff'] as const;
export type WeekStage = (typeof WEEK_STAGES)[number];

export type WeekState = 'unopened' | 'open' | 'locked';

export interface Week {
  number: number;
  stage: WeekStage;
  startsAt: Instant;
  /** The first instant after the week. */
  endsAt: Instant;
  deadline: Instant;
  opened: boolean;
  /** Set when a manager closed the window before the deadline. */
  closedAt: Instant | null;
  declaredNoContest: boolean;
}

export function locksAt(week: Week): Instant {
  return week.closedAt ?? week.deadline;
}

export function weekState(week: Week, now: Instant): WeekState {
  // A closed week is locked on every server, even one whose clock runs behind.
  if (week.closedAt !== null || now >= week.deadline) return 'locked';
  return week.opened ? 'open' : 'unopened';
}

/** The latest week that has started, else the first. `weeks` is in order of number. */
export function currentWeek<W extends Week>(weeks: readonly W[], now: Instant): W | undefined {
  return weeks.findLast((week) => week.startsAt <= now) ?? weeks[0];
}

export function weekHolding<W extends Week>(weeks: readonly W[], instant: Instant): W | undefined {
  return weeks.findLast((week) => week.startsAt <= instant && instant < week.endsAt);
}
