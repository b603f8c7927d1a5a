import type { QueryClient, QueryFilters } from '@tanstack/react-query';

/** An answer that is on its way may be older than the event that has just come. */
export async function renewWhatIsLoading(client: QueryClient, among: QueryFilters): Promise<void> {
  const loading = client.getQueryCache().findAll({ ...among, fetchStatus: 'fetching' });
  await Promise.allSettled(loading.flatMap(({ promise }) => promise ?? []));
  await client.invalidateQueries({ predicate: (query) => loading.includes(query) });
}
