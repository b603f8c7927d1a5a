import type { CalendarRules } from '../league/ruleset';
import type { LeagueSettings } from '../league/settings';

/** `YYYY-MM-DD` */
export type Day = string;

export interface PlannedWeek {
  number: number;
  firstDay: Day;
  lastDay: Day;
  /** `YYYY-MM-DDTHH:mm` on the league's wall clock. */
  deadline: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const THURSDAY = 4;

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay() || 7;
}

export function weekdayOnOrAfter(day: Day, weekday: number): Day {
  return addDays(day, (weekday - weekdayOf(day) + 7) % 7);
}

export function weekdayOnOrBefore(day: Day, weekday: number): Day {
  return weekdayOnOrAfter(addDays(day, -6), weekday);
}

function isThanksgiving(day: Day): boolean {
  return day === weekdayOnOrAfter(`${day.slice(0, 4)}-11-22`, THURSDAY);
}

/** The seven days from `firstDay`, with their deadline. */
export function planWeek(
  calendar: CalendarRules,
  settings: LeagueSettings,
  number: number,
  firstDay: Day,
): PlannedWeek {
  const deadlineDay = weekdayOnOrAfter(firstDay, settings.deadline_weekday);
  const holidayTime = isThanksgiving(deadlineDay) ? calendar.thanksgivingTime : null;
  const time =
    holidayTime && holidayTime < settings.deadline_time ? holidayTime : settings.deadline_time;
  return { number, firstDay, lastDay: addDays(firstDay, 6), deadline: `${deadlineDay}T${time}` };
}

/** Every regular week, starting with the one that holds `day`. */
export function planRegularWeeks(
  calendar: CalendarRules,
  settings: LeagueSettings,
  day: Day,
): PlannedWeek[] {
  const start = weekdayOnOrBefore(day, calendar.firstWeekday);
  return Array.from({ length: calendar.regularWeeks }, (_, index) =>
    planWeek(calendar, settings, index + 1, addDays(start, index * 7)),
  );
}
