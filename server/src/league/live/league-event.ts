import { isDeepStrictEqual } from 'node:util';
import type { LeagueEvent } from '@drawsheet/contracts';
import type { Db } from '../../platform/db/database';
import { hasOnlyGoneOn } from '../games/gone-on';
import { presentSheet } from '../games/present-game';
import type { League, LeagueGame } from '../state/league';
import { countPassed, momentsOf, turningPointsOf } from '../state/moments';
import { findWeek } from '../weeks/find-week';

// An event is built from a league's state, which holds no unlocked pick. Saving a card raises no
// version, so not even the timing of events tells of one.

/** The same on every server, so a client can resume on any. */
export function eventIdOf(league: League): string {
  return `${league.version}.${countPassed(momentsOf(league), league.now)}`;
}

export type Change = Pick<LeagueEvent, 'changed' | 'finals'>;

/** All that a change to games or the passing of time can alter, but for the games. */
const frameOf = (league: League): unknown[] => [
  league.fullVersion,
  league.revealedThrough,
  league.deadlines,
  countPassed(turningPointsOf(league), league.now),
  findWeek(league)?.number,
  league.games.size,
  league.teams,
];

/** Most changes of a game day are points and final scores. Pages need not reload for those. */
export function changeBetween(old: League, now: League): Change {
  if (eventIdOf(old) === eventIdOf(now)) return { changed: 'nothing' };
  if (!isDeepStrictEqual(frameOf(old), frameOf(now))) return { changed: 'anything' };
  const games = [...now.games.values()];
  const touched = games.filter((game) => !isDeepStrictEqual(game, old.games.get(game.id)));
  const week = findWeek(now)?.number;
  if (!touched.every((game) => game.week === week && hasOnlyGoneOn(old.games.get(game.id), game)))
    return { changed: 'anything' };

  const finals = touched.filter(({ status }) => status === 'final').map(({ id }) => id);
  // The clock moves while the score stands.
  const hasTicked = ({ id, status }: LeagueGame): boolean =>
    status === 'live' && now.fixtures.get(id)?.taken !== old.fixtures.get(id)?.taken;
  const onlyScores =
    (touched.length > 0 || games.some(hasTicked)) &&
    touched.every(({ id, status }) => status === 'live' && old.games.get(id)?.status === 'live') &&
    countPassed(momentsOf(old), old.now) === countPassed(momentsOf(now), now.now);
  return { changed: onlyScores ? 'scores' : 'anything', finals };
}

/** Gives each listener's copy of an event. All but their own part is serialized once. */
export async function eventFor(
  db: Db,
  league: League,
  news: Change & Pick<LeagueEvent, 'feed' | 'spread_ms'>,
): Promise<(user: number) => (Buffer | string)[]> {
  const event: LeagueEvent = { version: league.version, ...news };
  if (news.changed !== 'nothing') {
    const week = findWeek(league);
    event.games = week ? presentSheet(league, week.number) : [];
  }
  const progress =
    news.finals && news.changed === 'anything'
      ? await league.contest.progress?.(db, league, news.finals)
      : undefined;
  if (progress === null) delete event.finals;
  const data = JSON.stringify({ ...event, ...progress?.all });
  const start = Buffer.from(`id: ${eventIdOf(league)}\nevent: league\ndata: ${data.slice(0, -1)}`);
  return (user) => {
    const own = progress?.ownOf?.(user);
    return [start, own ? `,${JSON.stringify(own).slice(1)}\n\n` : '}\n\n'];
  };
}
