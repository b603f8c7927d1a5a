import { send } from '@drawsheet/api-client';
import {
  type Api,
  createApi,
  MAX_PAGE_SIZE,
  type PoolGame,
  type PoolRecord,
  type Query,
  TOP_ENTRIES,
} from '@drawsheet/contracts';
import type { QueryKey } from '@tanstack/react-query';
import { live, paged, type Read, readsOf } from '../../../shared/league/queries';

/** For a read that changes with the points of a game in play. Others wait for a result. */
export const FOLLOWS_SCORES = { meta: { followsScores: true } };

/** It comes first, since it tells whose teams and fixtures the other calls are about. */
export const poolRead = (id: number): Read<PoolRecord> =>
  readsOf(id).read(['pool'], () => createApi(send).getPool({ id }));

/** The frame alone keeps the pool fresh, however many parts read it. */
export const followedPool = (id: number): Read<PoolRecord> => ({ ...poolRead(id), ...live });

export const readsGames = ({ queryKey }: { queryKey: QueryKey }): boolean =>
  queryKey[2] === 'games';

/** What a save or a final score can change, once its own answer or event has been shown. */
export const readsResults = (read: { queryKey: QueryKey }): boolean =>
  !readsGames(read) && read.queryKey[2] !== 'own-picks';

/** A final changes nobody's picks, and changes the money only if it has settled a round. */
export const restsOnFinals = (read: { queryKey: QueryKey }, isSettled: boolean): boolean =>
  readsResults(read) && read.queryKey[2] !== 'entry' && (isSettled || read.queryKey[2] !== 'money');

async function everyGame(api: Api, id: number, round?: number): Promise<PoolGame[]> {
  const games: PoolGame[] = [];
  for (;;) {
    const query = { round, limit: MAX_PAGE_SIZE, offset: games.length };
    const { items, total } = await api.listPoolGames({ id, query });
    games.push(...items);
    if (games.length >= total || items.length === 0) return games;
  }
}

function poolQueries(api: Api, id: number) {
  const { all, read } = readsOf(id);
  return {
    all,
    /** A read of the format's own. One whose key is a call's name takes that call's answer from events. */
    read,
    league: poolRead(id),
    anyGames: { queryKey: [...all.queryKey, 'games'] },
    /** One round's, or all. */
    games: (round?: number) => read(['games', round], () => everyGame(api, id, round), live),
    entry: (entryId: number, round?: number) =>
      read(['entry', entryId, round], () => api.getEntry({ id, entryId, query: { round } })),
    ownPicks: (entryId: number, round: number) =>
      read(['own-picks', entryId, round], () => api.getEntry({ id, entryId, query: { round } })),
    money: read(['money'], () => api.getPoolMoney({ id })),
    top: read(['top'], () => api.poolStandings({ id, query: { limit: TOP_ENTRIES, offset: 0 } })),
    standings: (query: Query<'poolStandings'>) =>
      read(['standings', query], () => api.poolStandings({ id, query }), paged),
  };
}

export interface PoolConnection {
  api: Api;
  queries: ReturnType<typeof poolQueries>;
}

export function connect(kind: PoolRecord['kind'], id: number): PoolConnection {
  const api = createApi(send, { kind, league: id });
  return { api, queries: poolQueries(api, id) };
}
