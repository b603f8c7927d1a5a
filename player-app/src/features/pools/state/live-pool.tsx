import {
  type GameRecord,
  type LeagueEvent,
  pathOf,
  type PoolGame,
  type PoolRecord,
} from '@drawsheet/contracts';
import { type Query, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { FreshnessContext } from '../../../shared/live/freshness';
import { useLeagueEvents, useReloadSoon } from '../../../shared/live/use-league-events';
import { usePool } from './context';
import { readsGames, readsOtherResults, readsResults } from './queries';

/** An event's game has a league's spread and name, which are not the pool's. */
function withPlay(game: PoolGame, news: GameRecord | undefined): PoolGame {
  if (!news) return game;
  const { period, clock, possession } = news;
  return { ...game, ...news, period, clock, possession, spread: game.spread, name: game.name };
}

/** An event has one round's games, and nothing of their locks. An answer on its way may be older. */
function fallsShort({ state }: Query, news: ReadonlyMap<number, GameRecord>): boolean {
  const games = (state.data ?? []) as PoolGame[];
  return (
    state.fetchStatus === 'fetching' ||
    games.some(({ id, status, locked }) =>
      news.has(id) ? !locked && ['live', 'final'].includes(status) : status === 'live',
    )
  );
}

/**
 * Keeps whatever is on screen up to date. Points in a game in play cost no request, and a final
 * score reloads only what is worked out from it.
 */
export function LivePool({ children }: { children: ReactNode }): ReactElement {
  const { pool, queries } = usePool();
  const client = useQueryClient();
  const reloadAll = useReloadSoon();
  const reloadResults = useReloadSoon(readsResults);
  const reloadOtherResults = useReloadSoon(readsOtherResults);

  /** Says whether the event brought them, and no older answer is on its way to replace them. */
  function showStandings({ top_entries: items, own_entries = [], version }: LeagueEvent): boolean {
    const { league, top } = queries;
    const isLoading = [league, top].some(
      ({ queryKey }) => client.getQueryState(queryKey)?.fetchStatus === 'fetching',
    );
    if (!items || isLoading) return false;
    client.setQueryData(top.queryKey, (page) => page && { ...page, items });
    const placed = (entry: PoolRecord['own_entries'][number]): typeof entry => ({
      ...entry,
      ...own_entries.find(({ standing }) => standing.entry === entry.id),
    });
    client.setQueryData(
      league.queryKey,
      (shown) => shown && { ...shown, version, own_entries: shown.own_entries.map(placed) },
      // The server's clock is told from when the pool was read, which has not changed.
      { updatedAt: client.getQueryState(league.queryKey)?.dataUpdatedAt },
    );
    return true;
  }

  function showPlay(games: readonly GameRecord[]): void {
    const news = new Map(games.map((game) => [game.id, game]));
    client.setQueriesData<PoolGame[]>(queries.anyGames, (shown) =>
      shown?.map((game) => withPlay(game, news.get(game.id))),
    );
    void client.invalidateQueries({
      ...queries.all,
      predicate: (read) =>
        readsGames(read) ? fallsShort(read, news) : read.meta?.followsScores === true,
    });
  }

  function onEvent(event: LeagueEvent): void {
    const { changed, version, games = [], finals = [] } = event;
    if (changed === 'scores' || finals.length > 0) {
      showPlay(games);
      if (showStandings(event)) reloadOtherResults();
      else if (finals.length > 0) reloadResults();
    } else if (changed === 'anything' || version > pool.version) {
      // A greeting knows of no change, but the page may have loaded just before one.
      reloadAll();
    }
  }

  const freshness = useLeagueEvents(pathOf('leagueEvents', pool), onEvent);
  return <FreshnessContext value={freshness}>{children}</FreshnessContext>;
}
