import { groupBy, hasKickedOff } from '@drawsheet/rules';
import type { Day, Game, Instant } from '@drawsheet/rules';
import { DAY, HOUR, MINUTE, SECOND, startOfDay } from '../../platform/time';
import { FIXTURE_ZONE } from '../fixtures/fixture';

const WHILE_PLAYING = 30 * SECOND;

/** Longer than any game, with its delays. One still unfinished then is stuck, not on. */
const LONGEST_GAME = 8 * HOUR;
const LONGEST_DAY = 16 * HOUR;
const SOON = 10 * DAY;

/** From the naming of a playoff's field to the last of its teams' first games. */
const FIELD_NAMED = 28 * DAY;

/** Trouble with a day further off than this does not yet, or no longer, touch a result. */
const NEAR = 7 * DAY;

/** A day that somebody needs read, with the games whose results they expect from it. */
export interface WantedDay {
  day: Day;
  noon: Instant;
  games: readonly Game[];
}

export function wantedDay(day: Day, games: readonly Game[]): WantedDay {
  return { day, noon: startOfDay(day, FIXTURE_ZONE) + 12 * HOUR, games };
}

const ANY_GAME = { id: 0, week: 0, type: null, wasPostponed: false, homeScore: 0, awayScore: 0 };

/** With only what decides when it is read, so that it is the same for most leagues. */
export function distilled(day: WantedDay): WantedDay {
  if (day.games.length === 0) return day;
  const open = day.games
    .filter(({ status }) => status !== 'final')
    .map(({ status, kickoff, timeUnknown, homeTeam, awayTeam }): Game => {
      const undecided = { homeTeam: Math.min(homeTeam, 0), awayTeam: Math.min(awayTeam, 0) };
      return { ...ANY_GAME, ...undecided, status, kickoff, timeUnknown };
    });
  return { ...day, games: [...new Map(open.map((game) => [JSON.stringify(game), game])).values()] };
}

/** Each day once. */
export function together(days: readonly WantedDay[]): WantedDay[] {
  return [...groupBy(days, ({ day }) => day).values()].map((same) =>
    same.reduce((all, { games }) => ({ ...all, games: [...all.games, ...games] })),
  );
}

export const isNear = ({ noon }: WantedDay, now: Instant): boolean => Math.abs(noon - now) < NEAR;

export const awaitsScores = (day: WantedDay, now: Instant): boolean =>
  isNear(day, now) && day.games.some((game) => game.status !== 'final' && hasKickedOff(game, now));

/** How long an answer stays good while no game is on, by how far ahead its day was. */
function freshFor(ahead: number, soon: number): number {
  // A day is read afresh as it comes near, so that no sheet is chosen by last week's ranks.
  if (ahead > soon) return Math.min(7 * DAY, ahead - soon);
  if (Math.abs(ahead) < 1.5 * DAY) return 30 * MINUTE;
  // Corrections come within days. After that, a day is left to the manager.
  return ahead > -7 * DAY ? 6 * HOUR : Infinity;
}

export function nextReading({ noon, games }: WantedDay, readAt: Instant | undefined): Instant {
  if (readAt === undefined) return 0;
  const forGames = games
    .filter(({ status }) => status === 'scheduled' || status === 'live')
    .filter(
      ({ kickoff, timeUnknown }) => readAt < kickoff + (timeUnknown ? LONGEST_DAY : LONGEST_GAME),
    )
    .map(({ kickoff, status }) =>
      Math.max(status === 'live' ? 0 : kickoff, readAt + WHILE_PLAYING),
    );
  // A team that is yet to be decided has an id below 0.
  const awaitsTeams = games.some(({ homeTeam, awayTeam }) => homeTeam < 0 || awayTeam < 0);
  return Math.min(readAt + freshFor(noon - readAt, awaitsTeams ? FIELD_NAMED : SOON), ...forGames);
}

/** Doubles from 30 seconds to 15 minutes. */
export function backOff(failures: number): number {
  return Math.min(WHILE_PLAYING * 2 ** (failures - 1), 15 * MINUTE);
}
