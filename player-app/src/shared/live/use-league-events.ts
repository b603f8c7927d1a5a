import { fetchRaw } from '@drawsheet/api-client';
import type { LeagueEvent } from '@drawsheet/contracts';
import { type Query, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLeague } from '../league/league-context';
import { listen } from './event-stream';

export interface Freshness {
  /** The stream is down, so the page may be behind the server. */
  lost: boolean;
  /** Whether the server may be behind the games. */
  feed?: LeagueEvent['feed'];
}

/** Every open page hears of a change at once. The server says how long to spread their reloads over. */
let spreadMs = 400;

/** The part of that time in which the server is still telling the others. */
const TELLING = 0.05;

/** Waits this page's turn. `share` is the part of a whole reload that it is about to ask for. */
export const inTurn = (share: number, ask: () => void): void =>
  void setTimeout(ask, (TELLING + Math.random() * share) * spreadMs);

/** Reloads all of the league's reads, or those that `predicate` chooses. */
export function useReloadSoon(predicate?: (read: Query) => boolean): () => void {
  const { queries } = useLeague();
  const client = useQueryClient();
  const isDue = useRef(false);
  return () => {
    if (isDue.current) return;
    isDue.current = true;
    inTurn(1, () => {
      isDue.current = false;
      void client.invalidateQueries({ ...queries.all, predicate });
    });
  };
}

export function useLeagueEvents(path: string, handle: (event: LeagueEvent) => void): Freshness {
  const { leagueId } = useLeague();
  const [freshness, setFreshness] = useState<Freshness>({ lost: false });
  const onEvent = useEffectEvent((event: LeagueEvent) => {
    spreadMs = event.spread_ms;
    setFreshness({ lost: false, feed: event.feed });
    handle(event);
  });
  useEffect(() => {
    return listen({
      open: (after, signal) => fetchRaw({ path, query: { league: leagueId, after }, signal }),
      onEvent: (event) => onEvent(event),
      onLost: () => setFreshness((last) => ({ ...last, lost: true })),
    });
  }, [path, leagueId]);
  return freshness;
}
