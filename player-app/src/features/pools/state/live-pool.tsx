import { type GameRecord, type LeagueEvent, pathOf, type PoolGame } from '@drawsheet/contracts';
import { type Query, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { FreshnessContext } from '../../../shared/live/freshness';
import { renewWhatIsLoading } from '../../../shared/live/renew-loading';
import { useLeagueEvents, useReloadSoon } from '../../../shared/live/use-league-events';
import { usePool } from './context';
import { readsGames } from './queries';
import { showResults } from './show-results';

/** An event's game has a league's spread and name, which are not the pool's. */
function withPlay(game: PoolGame, news: GameRecord | undefined): PoolGame {
  if (!news) return game;
  const { period, clock, possession } = news;
  return { ...game, ...news, period, clock, possession, spread: game.spread, name: game.name };
}

/** An event has one round's games, and nothing of their locks. */
function fallsShort({ state }: Query, news: ReadonlyMap<number, GameRecord>): boolean {
  const games = (state.data ?? []) as PoolGame[];
  return games.some(({ id, status, locked }) =>
    news.has(id) ? !locked && ['live', 'final'].includes(status) : status === 'live',
  );
}

/**
 * Keeps whatever is on screen up to date. Points in a game in play cost no request, and a final
 * score reloads only what its event has not brought.
 */
export function LivePool({ children }: { children: ReactNode }): ReactElement {
  const { pool, queries } = usePool();
  const client = useQueryClient();
  const reloadAll = useReloadSoon();
  const reloadOutdated = useReloadSoon(({ state }) => state.isInvalidated);

  function showPlay({ games = [], finals = [] }: LeagueEvent): void {
    const news = new Map(games.map((game) => [game.id, game]));
    client.setQueriesData<PoolGame[]>(queries.anyGames, (shown) =>
      shown?.map((game) => withPlay(game, news.get(game.id))),
    );
    void client.invalidateQueries({
      ...queries.all,
      predicate: (read) =>
        readsGames(read)
          ? fallsShort(read, news)
          : finals.length === 0 && read.meta?.followsScores === true,
    });
  }

  function onEvent(event: LeagueEvent): void {
    const { changed, version, finals = [] } = event;
    if (changed === 'scores' || finals.length > 0) {
      void renewWhatIsLoading(client, queries.all);
      showPlay(event);
      if (finals.length === 0) return;
      showResults(client, queries, event);
      reloadOutdated();
    } else if (changed === 'anything' || version > pool.version) {
      // A greeting knows of no change, but the page may have loaded just before one.
      reloadAll();
    }
  }

  const freshness = useLeagueEvents(pathOf('leagueEvents', pool), onEvent);
  return <FreshnessContext value={freshness}>{children}</FreshnessContext>;
}
