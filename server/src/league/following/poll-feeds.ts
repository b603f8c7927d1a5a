import { groupBy } from '@drawsheet/rules';
import type { LeagueKind } from '@drawsheet/rules';
import type { Db } from '../../platform/db/database';
import { batches } from '../../platform/db/database';
import { forEachApart } from '../../platform/jobs/for-each-apart';
import { perObject } from '../../platform/per-object';
import { SECOND } from '../../platform/time';
import { pollFeed } from '../../sport/feed/poll-feed';
import { distilled, together } from '../../sport/feed/polling-plan';
import type { WantedDay } from '../../sport/feed/polling-plan';
import { hasFeed } from '../../sport/feed/readings';
import { recentLeagues } from '../state/recent-leagues';
import type { LeagueJob, Services } from '../state/services';
import { followFixtures } from './follow-fixtures';
import { followPlay } from './follow-play';
import { daysWantedBy } from './followers';

/** Enough to keep a database on another machine busy, and few enough to shut out no request. */
const LEAGUES_AT_ONCE = 4;

interface Follower {
  id: number;
  version: number;
}

interface Note {
  version: number;
  /** Its wanted days, as JSON. Most leagues of a kind want the same. */
  days: string;
  /** The fixtures as they were when it was last found to have no news. */
  followed?: string;
}

/** By league. They spare loading or asking about one while neither it nor any fixture changes. */
const notesOf = perObject<Services, Map<number, Note>>(() => new Map());

async function noteOn(services: Services, { id, version }: Follower): Promise<Note> {
  const notes = notesOf(services);
  const kept = notes.get(id);
  if (kept?.version === version) return kept;
  const league = await services.leagues.read(id);
  const text = JSON.stringify(daysWantedBy(league).map(distilled));
  const days = [...notes.values()].find((note) => note.days === text)?.days ?? text;
  const note = { version: league.version, days };
  notes.set(id, note);
  return note;
}

/** It changes with any fixture of the kind. */
async function stampOfFixtures(db: Db, kind: LeagueKind): Promise<string> {
  const sums = await db
    .selectFrom('fixtures')
    .select(({ fn }) => [fn.sum('id').as('ids'), fn.sum('revision').as('revisions')])
    .where('kind', '=', kind)
    .execute();
  return JSON.stringify(sums);
}

async function pollFor(services: Services, kind: LeagueKind, followers: Follower[]): Promise<void> {
  const notes = new Map<number, Note>();
  for (const follower of followers) notes.set(follower.id, await noteOn(services, follower));
  if (hasFeed(services.config)) {
    const lists = [...new Set(Array.from(notes.values(), ({ days }) => days))];
    const wanted = lists.flatMap((days) => JSON.parse(days) as WantedDay[]);
    await pollFeed(services, kind, together(wanted));
  }
  const stamp = await stampOfFixtures(services.db, kind);
  const behind = [...notes].filter(([, { followed }]) => followed !== stamp);
  const faults: unknown[] = [];
  if (behind.length > 0) {
    const ids = behind.map(([id]) => id);
    await services.leagues
      .putFirst(followPlay(services, kind, ids))
      .catch((fault) => faults.push(fault));
  }
  const lanes = [...batches(behind, Math.ceil(behind.length / LEAGUES_AT_ONCE))];
  await forEachApart(lanes, async (lane) => {
    for (const [id, note] of lane) {
      await followFixtures(services, id).then(
        () => (note.followed = stamp),
        (fault) => faults.push(fault),
      );
    }
  });
  if (faults.length > 0) throw faults[0];
}

/** Reads each day once for all the leagues that want it, then lets each of them follow. */
export const pollFeeds: LeagueJob = {
  kind: 'poll-feeds',
  every: 5 * SECOND,
  async run(services) {
    const followers = await recentLeagues(services)
      .select('kind')
      .where('id', 'in', services.db.selectFrom('followers').select('league_id'))
      .execute();
    await forEachApart([...groupBy(followers, ({ kind }) => kind)], ([kind, ofKind]) =>
      pollFor(services, kind, ofKind),
    );
  },
};
