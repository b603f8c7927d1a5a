import type { Services } from '../../services';
import { DAY, endOfDay } from '../../time';
import { leagueHeaders } from './headers';
import type { League } from './league';

/** The leagues that recurring jobs look after: all but those that ended over a month ago. */
export async function recentLeagues({ db, clock, leagues }: Services): Promise<League[]> {
  const recent: League[] = [];
  for (const { id, lastDay, settings } of await leagueHeaders(db)) {
    if (clock() < endOfDay(lastDay, settings.time_zone) + 30 * DAY)
      recent.push(await leagues.read(id));
  }
  return recent;
}
