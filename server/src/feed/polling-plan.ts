import { addDays, groupBy } from '@drawsheet/rules';
import type { Day, Instant } from '@drawsheet/rules';
import { derived } from '../leagues/state/derived';
import type { League, LeagueGame, LeagueWeek } from '../leagues/state/league';
import { DAY, dayOf, HOUR, MINUTE, SECOND, startOfDay } from '../time';
import { FEED_ZONE } from './score-feed';

const WHILE_PLAYING = 30 * SECOND;

/** Longer than any game, with its delays. One still unfinished then is stuck, not on. */
const LONGEST_GAME = 8 * HOUR;
const LONGEST_DAY = 16 * HOUR;
const SOON = 10 * DAY;

export interface FeedDay {
  day: Day;
  noon: Instant;
  games: readonly LeagueGame[];
}

export function daysOf({ firstDay, lastDay }: Pick<LeagueWeek, 'firstDay' | 'lastDay'>): Day[] {
  const length = (Date.parse(lastDay) - Date.parse(firstDay)) / DAY + 1;
  return Array.from({ length }, (_, index) => addDays(firstDay, index));
}

/** The days of the league's weeks, and any other to which one of its games has moved. */
export const feedDaysOf = derived((league: League): FeedDay[] => {
  const games = groupBy(league.games.values(), ({ kickoff }) => dayOf(kickoff, FEED_ZONE));
  return [...new Set([...league.weeks.flatMap(daysOf), ...games.keys()])].map((day) => ({
    day,
    noon: startOfDay(day, FEED_ZONE) + 12 * HOUR,
    games: games.get(day) ?? [],
  }));
});

/** How long an answer stays good while no game is on, by how far ahead its day was. */
function shelfLife(ahead: number): number {
  // A day is read afresh as it comes near, so that no sheet is chosen by last week's ranks.
  if (ahead > SOON) return Math.min(7 * DAY, ahead - SOON);
  if (Math.abs(ahead) < 1.5 * DAY) return 30 * MINUTE;
  // Corrections come within days. After that, a day is left to the manager.
  return ahead > -7 * DAY ? 6 * HOUR : Infinity;
}

export function nextReading({ noon, games }: FeedDay, readAt: Instant | undefined): Instant {
  if (readAt === undefined) return 0;
  const forGames = games
    .filter(({ status }) => status === 'scheduled' || status === 'live')
    .filter(
      ({ kickoff, timeUnknown }) => readAt < kickoff + (timeUnknown ? LONGEST_DAY : LONGEST_GAME),
    )
    .map(({ kickoff, status }) =>
      Math.max(status === 'live' ? 0 : kickoff, readAt + WHILE_PLAYING),
    );
  return Math.min(readAt + shelfLife(noon - readAt), ...forGames);
}

/** Doubles from 30 seconds to 15 minutes. */
export function backOff(failures: number): number {
  return Math.min(WHILE_PLAYING * 2 ** (failures - 1), 15 * MINUTE);
}
