import { addDays, groupBy } from '@drawsheet/rules';
import type { Day, Instant } from '@drawsheet/rules';
import type { Db } from '../../platform/db/database';
import { perObject } from '../../platform/per-object';
import { DAY, dayOf } from '../../platform/time';
import { wantedDay } from '../../sport/feed/polling-plan';
import type { WantedDay } from '../../sport/feed/polling-plan';
import { FIXTURE_ZONE } from '../../sport/fixtures/fixture';
import { derived } from '../state/derived';
import type { League, LeagueWeek } from '../state/league';

/** Nothing for a league that does not follow the fixtures. */
export async function followsSince(db: Db, league: number): Promise<Instant | undefined> {
  const row = db.selectFrom('followers').select('since').where('league_id', '=', league);
  return (await row.executeTakeFirst())?.since;
}

export const isFollower = async (db: Db, league: number): Promise<boolean> =>
  (await followsSince(db, league)) !== undefined;

/** A week that a mistyped date has stretched further is not read to its end. */
const LONGEST_WEEK_DAYS = 120;

export function daysOf({ firstDay, lastDay }: Pick<LeagueWeek, 'firstDay' | 'lastDay'>): Day[] {
  const length = (Date.parse(lastDay) - Date.parse(firstDay)) / DAY + 1;
  return Array.from({ length: Math.min(length, LONGEST_WEEK_DAYS) }, (_, index) =>
    addDays(firstDay, index),
  );
}

/** A score leaves the weeks as they are. */
const daysOfWeeks = perObject((weeks: readonly LeagueWeek[]) => weeks.flatMap(daysOf));

/** The days of the league's weeks, and any other to which one of its games has moved. */
export const daysWantedBy = derived((league: League): WantedDay[] => {
  const byDay = groupBy(league.games.values(), ({ kickoff }) => dayOf(kickoff, FIXTURE_ZONE));
  return [...new Set([...daysOfWeeks(league.weeks), ...byDay.keys()])].map((day) =>
    wantedDay(
      day,
      (byDay.get(day) ?? []).filter(({ scoreSource }) => scoreSource !== 'manager'),
    ),
  );
});
