import type { Day, Instant } from '@drawsheet/rules';
import { flag } from '../db/database';
import { forEachLeague } from '../jobs/for-each-league';
import type { Job } from '../jobs/job';
import type { League } from '../leagues/state/league';
import type { Services } from '../services';
import { count } from '../text';
import { SECOND, spokenDay } from '../time';
import { espnFeed } from './espn/espn-feed';
import { blankDayFault, daysRead, feedOf, hasFeed } from './feed-status';
import { backOff, feedDaysOf, nextReading } from './polling-plan';
import { FeedFailure } from './score-feed';
import type { FeedGame, FeedPage, ScoreFeed } from './score-feed';
import { storeReports } from './store-reports';
import type { FeedDayRow } from './tables';

/** They are asked for side by side, so a poll takes one time-out at most. */
const DAYS_A_POLL = 8;

type Pages = Map<Day, FeedPage>;

async function fetchDays(
  feed: ScoreFeed,
  { kind }: League,
  days: Day[],
): Promise<{ pages: Pages; failure?: string }> {
  const pages: Pages = new Map();
  let failure: string | undefined;
  for (const answer of await Promise.allSettled(
    days.map(async (day) => [day, await feed(kind, day)] as const),
  )) {
    if (answer.status === 'fulfilled') pages.set(...answer.value);
    else if (answer.reason instanceof FeedFailure) failure ??= answer.reason.message;
    else throw answer.reason;
  }
  return { pages, failure };
}

async function storePages(services: Services, league: League, pages: Pages): Promise<void> {
  const problems = new Map<FeedGame, string>();
  const games = [...pages.values()].flatMap((page) => page.games);
  await storeReports(services, league, games, (game, problem) =>
    problems.set(game, `${game.away.names[0]} at ${game.home.names[0]}: ${problem}.`),
  );
  for (const [day, page] of pages) {
    const messages = page.games.flatMap((game) => problems.get(game) ?? []);
    if (page.unreadable > 0)
      messages.push(`${count(page.unreadable, 'game')} on ${spokenDay(day)} could not be read.`);
    const reading = {
      read_at: league.now,
      blank: flag(page.games.length === 0),
      problems: JSON.stringify(messages),
    };
    await services.db
      .insertInto('feed_days')
      .values({ league_id: league.id, day, ...reading })
      .onConflict((existing) => existing.columns(['league_id', 'day']).doUpdateSet(reading))
      .execute();
  }
}

/** Every day with the time of its next reading, those nearest to today first. */
function agenda(league: League, read: Map<Day, FeedDayRow>): { day: Day; at: Instant }[] {
  return feedDaysOf(league)
    .toSorted((a, b) => Math.abs(a.noon - league.now) - Math.abs(b.noon - league.now))
    .map((each) => ({ day: each.day, at: nextReading(each, read.get(each.day)?.read_at) }));
}

/** Reads the days that are due. `atOnce` reads the nearest ones whether due or not. */
export async function pollFeed(services: Services, id: number, atOnce = false): Promise<void> {
  const { db, config, leagues } = services;
  const league = await leagues.read(id);
  const { now } = league;
  const state = await feedOf(db, id);
  if (!state) return;
  if (state.failure && now < state.due_at && !atOnce) return;

  const all = agenda(league, await daysRead(db, id));
  const due = all.filter(({ at }) => at <= now);
  // After a failure, any day will do to learn whether the feed is back.
  const wanted = atOnce ? all : state.failure && due.length === 0 ? all.slice(0, 1) : due;
  const days = wanted.slice(0, DAYS_A_POLL).map(({ day }) => day);
  const feed = espnFeed(config.SCORE_FEED_URL, services.publicUrl);
  const { pages, failure } = await fetchDays(feed, league, days);
  await storePages(services, league, pages);

  const update = db.updateTable('feeds').where('league_id', '=', id);
  if (failure) {
    // One day that keeps failing must not slow the scores of another.
    const failures = pages.size > 0 ? 1 : state.failures + 1;
    await update.set({ failure, failures, due_at: now + backOff(failures) }).execute();
    return;
  }
  const [after, read] = [await leagues.read(id), await daysRead(db, id)];
  const due_at = Math.min(
    Number.MAX_SAFE_INTEGER,
    ...agenda(after, read).map(({ at }) => Math.max(at, now)),
  );
  const read_at = blankDayFault(after, read) ? state.read_at : now;
  if (pages.size > 0) await update.set({ failure: null, failures: 0, read_at, due_at }).execute();
  else if (due_at !== state.due_at) await update.set({ due_at }).execute();
}

export const pollFeeds: Job = {
  kind: 'poll-feeds',
  every: 5 * SECOND,
  enabled: ({ config }) => hasFeed(config),
  async run(services) {
    const feeds = await services.db.selectFrom('feeds').select('league_id').execute();
    await forEachLeague(services, feeds, pollFeed);
  },
};
