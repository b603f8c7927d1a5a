import type { Ruleset } from '../league/ruleset';
import type { LeagueSettings } from '../league/settings';
import { addDays, planWeek, weekdayOnOrAfter } from '../week/calendar';
import type { Day, PlannedWeek } from '../week/calendar';

export interface WeekWanted {
  number: number;
  lastRegularWeek: number;
  /** The latest week before it that exists. */
  previous: { number: number; lastDay: Day };
  /** The present, as `YYYY-MM-DDTHH:mm` in the league's zone. */
  wallClock: string;
}

const DAYS_BEFORE_BOWL_SEASON = 35;

function onOrAfter(day: Day, monthAndDay: string): Day {
  const year = Number(day.slice(0, 4));
  return `${monthAndDay < day.slice(5) ? year + 1 : year}-${monthAndDay}`;
}

/** The round's days of the bowl season, for a league that runs up to it. */
function inBowlSeason({ postseason }: Ruleset, wanted: WeekWanted): PlannedWeek | null {
  if (postseason.format !== 'national') return null;
  const { number, lastRegularWeek, previous } = wanted;
  const days = postseason.bowlSeason.rounds[number - lastRegularWeek - 2];
  if (!days) return null;
  // It starts at once, since cards are taken for the current week only.
  const firstDay = addDays(previous.lastDay, 1);
  const opening = onOrAfter(firstDay, days[0]);
  if (opening > addDays(firstDay, DAYS_BEFORE_BOWL_SEASON)) return null;
  const deadline = `${opening}T${postseason.bowlSeason.deadlineTime}`;
  return { number, firstDay, lastDay: onOrAfter(opening, days[1]), deadline };
}

/** The usual dates of a postseason week, moved on by whole weeks if its deadline has gone by. */
export function planPostseasonWeek(
  ruleset: Ruleset,
  settings: LeagueSettings,
  wanted: WeekWanted,
): PlannedWeek {
  const { number, previous, wallClock } = wanted;
  const bowlWeek = inBowlSeason(ruleset, wanted);
  if (bowlWeek && bowlWeek.deadline > wallClock) return bowlWeek;
  const { calendar } = ruleset;
  const earliest = addDays(previous.lastDay, 1 + 7 * (number - previous.number - 1));
  let week = planWeek(
    calendar,
    settings,
    number,
    weekdayOnOrAfter(earliest, calendar.firstWeekday),
  );
  while (week.deadline <= wallClock)
    week = planWeek(calendar, settings, number, addDays(week.firstDay, 7));
  return week;
}
