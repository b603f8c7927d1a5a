import type { LeagueKind } from '@drawsheet/rules';
import { version } from '../../../package.json';
import { SECOND } from '../../time';
import { FeedFailure } from '../score-feed';
import type { ScoreFeed } from '../score-feed';
import { readScoreboard } from './read-scoreboard';

const TIME_OUT = 10 * SECOND;
const MAX_BYTES = 20 * 2 ** 20;

const SCOREBOARDS: Record<LeagueKind, { path: string; query: object; byPlace: boolean }> = {
  // Group 80 is every FBS game.
  cfl: { path: 'college-football', query: { groups: '80' }, byPlace: true },
  kfl: { path: 'nfl', query: {}, byPlace: false },
};

async function jsonOf(response: Response): Promise<unknown> {
  if (!response.ok) {
    await response.body?.cancel();
    throw new FeedFailure(`The feed answered with status ${response.status}.`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new FeedFailure('The feed answered with more than 20 MB.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return null;
  }
}

/** ESPN's scoreboard below `base`. `site` is the address by which this server names itself. */
export function espnFeed(base: string, site: string, timeOut = TIME_OUT): ScoreFeed {
  return async (kind, day) => {
    const { path, query, byPlace } = SCOREBOARDS[kind];
    // It refuses a range of dates, and takes a limit above 500 for 25.
    const search = new URLSearchParams({ dates: day.replaceAll('-', ''), limit: '500', ...query });
    const url = `${base.replace(/\/+$/, '')}/${path}/scoreboard?${search.toString()}`;
    const signal = AbortSignal.timeout(timeOut);
    const json = await fetch(url, {
      // It refuses a request that has no agent, or a browser's.
      headers: { 'user-agent': `Drawsheet/${version} (+${site})`, accept: 'application/json' },
      signal,
    })
      .then(jsonOf)
      .catch((error: unknown) => {
        if (error instanceof FeedFailure) throw error;
        throw new FeedFailure(
          signal.aborted ? 'The feed did not answer in time.' : 'The feed could not be reached.',
        );
      });
    return readScoreboard(json, byPlace);
  };
}
