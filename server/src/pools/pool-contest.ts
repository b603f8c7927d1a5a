import type { Contest } from '../league/state/contest';
import { followAwards } from '../money/prizes/follow-awards';
import { certain } from '../platform/refusal';
import { GAME_CHECKS } from './games/desk';
import { games } from './games/games';
import { keepDates } from './games/keep-dates';
import { alarmsOf, sendPoolMail } from './jobs';
import { members } from './members/members';
import { MONEY_DESK } from './money/desk';
import { money } from './money/money';
import { locksOf } from './picks/locks';
import { progressOf } from './standings/progress';
import { standingsOf } from './standings/standings';
import { plansOf } from './starting/create-pool';
import { loadPool } from './state/load-pool';
import { poolOf, withPool } from './state/open-pool';
import type { Pool, PoolFormat } from './state/pool';
import { bulletinsOf } from './telling/bulletins';
import { tellNewsSoon } from './telling/news';

type Parts = Partial<Pick<Contest, 'routes' | 'jobs' | 'tasks' | 'desk'>> & {
  formats: readonly PoolFormat[];
};

/** A contest whose formats are pools. It brings only what is its own. */
export function poolContest({
  formats,
  routes = [],
  jobs = [],
  tasks = [],
  desk = [],
}: Parts): Contest<Pool> {
  const formatOf = (id: string): PoolFormat =>
    certain(
      formats.find((format) => format.id === id),
      `the format ${id}`,
    );
  return {
    formats,
    routes,
    jobs,
    tasks,
    load: (db, league, earlier) => loadPool(db, formatOf(league.format), league, earlier),
    advance: (pool, league) => ({ ...pool, ...league }),
    prepare: (pool) => Promise.resolve(void standingsOf(pool)),
    async followResults(change) {
      const format = formatOf(change.league.format);
      await keepDates(change);
      const notes = await format.gamesChanged?.(await withPool(await change.reload()));
      // Other prizes wait for their job, so that a score never waits for a large pool's standings.
      if (format.payouts) await followAwards(await change.reload());
      if (format.news) await tellNewsSoon(change);
      return notes ?? [];
    },
    alarms: async (db, league) => alarmsOf(await poolOf(db, league)),
    progress: async (db, league, finals) => progressOf(await poolOf(db, league), finals),
    sendMail: sendPoolMail,
    plans: (now) => formats.flatMap((format) => plansOf(format, now)),
    bulletins: async (db, league) => bulletinsOf(db, await poolOf(db, league)),
    locks: locksOf(formatOf),
    members,
    games: { ...games, takesPlayQuietly: ({ format }) => !!formatOf(format).takesPlayQuietly },
    money,
    desk: [...GAME_CHECKS, ...desk, ...MONEY_DESK],
  };
}
