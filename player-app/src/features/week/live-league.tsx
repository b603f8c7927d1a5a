import { type LeagueEvent, pathOf } from '@drawsheet/contracts';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { FreshnessContext } from '../../shared/live/freshness';
import { renewWhatIsLoading } from '../../shared/live/renew-loading';
import { inTurn, useLeagueEvents, useReloadSoon } from '../../shared/live/use-league-events';
import { useHeadToHead } from '../head-to-head/context';
import { followFinals } from './follow-finals';
import { showProgress } from './show-progress';

const POLL_EVERY_MS = 60_000;

/** No event tells of a card or a guess that is still sealed, and some networks block the stream. */
function usePolling(isStreaming: boolean): void {
  const { queries } = useHeadToHead();
  const client = useQueryClient();
  const { data: week } = useQuery({ ...queries.week, enabled: false });
  const { data: overtime } = useQuery({ ...queries.overtime, enabled: false });
  const guesses = overtime && [overtime.rounds, overtime.quarter_games, overtime.coin_flips].flat();
  const isNeedless = isStreaming && week?.state === 'locked' && !guesses?.length;
  useEffect(() => {
    if (isNeedless) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      void client.invalidateQueries({
        ...queries.all,
        predicate: ({ meta }) => (isStreaming ? meta?.keptUpBy === 'events' : Boolean(meta)),
      });
    }, POLL_EVERY_MS);
    return () => clearInterval(timer);
  }, [isNeedless, isStreaming, client, queries]);
}

/** Keeps whatever is on screen up to date. Points cost no request, and a final score one at most. */
export function LiveLeague({ children }: { children: ReactNode }): ReactElement {
  const league = useHeadToHead();
  const { definition, queries } = league;
  const client = useQueryClient();
  const reloadSoon = useReloadSoon();
  const following = useRef<Promise<unknown>>(Promise.resolve());

  /** A greeting knows of no change, but the page may have loaded just before one. */
  const catchUp = async (): Promise<void> => {
    const shown = client.getQueryData(queries.sheet.queryKey);
    if (!shown) return;
    await client.prefetchQuery(queries.sheet);
    if (client.getQueryData(queries.sheet.queryKey) !== shown) reloadSoon();
  };

  const onEvent = (event: LeagueEvent): void => {
    if (!event.games) return void catchUp();
    showProgress(client, league, event);
    if (!event.finals && event.changed !== 'scores') return reloadSoon();
    void renewWhatIsLoading(client, queries.all);
    if (!event.finals?.length) return;
    inTurn(0.3, () => {
      // One after another, so that no answer overtakes a newer one.
      following.current = following.current
        .then(() => followFinals(client, league, event))
        .catch(reloadSoon);
    });
  };

  const freshness = useLeagueEvents(pathOf('leagueEvents', { kind: definition.kind }), onEvent);
  usePolling(freshness.feed !== undefined && !freshness.lost);
  return <FreshnessContext value={freshness}>{children}</FreshnessContext>;
}
