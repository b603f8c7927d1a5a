import type { LeagueEvent, PoolRecord } from '@drawsheet/contracts';
import type { QueryClient } from '@tanstack/react-query';
import { type PoolConnection, restsOnFinals } from './queries';

/** Marks all that a final score has outdated, and then puts in what its event has brought. */
export function showResults(
  client: QueryClient,
  { all, league, top }: PoolConnection['queries'],
  event: LeagueEvent,
): void {
  const { top_entries: items, own_entries: places, answers = {}, settled = true } = event;
  void client.invalidateQueries({
    ...all,
    predicate: (read) => restsOnFinals(read, settled),
    refetchType: 'none',
  });
  if (items) client.setQueryData(top.queryKey, (page) => page && { ...page, items });
  for (const [name, answer] of Object.entries(answers))
    client.setQueryData([...all.queryKey, name], (shown) => shown && answer);
  if (!places) return;
  const { version, current_round = null } = event;
  const placed = (shown: PoolRecord): PoolRecord['own_entries'] =>
    shown.own_entries.map((entry) => ({
      ...entry,
      ...places.find(({ standing }) => standing.entry === entry.id),
    }));
  client.setQueryData(
    league.queryKey,
    (shown) => shown && { ...shown, version, current_round, own_entries: placed(shown) },
    // The server's clock is told from when the pool was read, which has not changed.
    { updatedAt: client.getQueryState(league.queryKey)?.dataUpdatedAt },
  );
}
