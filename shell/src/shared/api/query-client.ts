import { ApiError } from '@drawsheet/api-client';
import { forgetLastKnown } from '@drawsheet/shared-ui';
import { QueryClient } from '@tanstack/react-query';
import type { InvalidateOptions, InvalidateQueryFilters } from '@tanstack/react-query';

/** Leads the key of a query whose answer is the same for everybody. */
export const PUBLIC = 'public';

const mayPass = (error: Error): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status > 500);

/** The library restarts a reload that a change overtakes, but keeps a first load's older answer. */
class RenewingClient extends QueryClient {
  override async invalidateQueries(
    filters?: InvalidateQueryFilters,
    options?: InvalidateOptions,
  ): Promise<void> {
    const firstLoads = this.getQueryCache()
      .findAll({ ...filters, fetchStatus: 'fetching' })
      .filter(({ state }) => state.data === undefined);
    const answers = Promise.allSettled(firstLoads.flatMap(({ promise }) => promise ?? []));
    await super.invalidateQueries(filters, options);
    await answers;
    await super.invalidateQueries(
      { refetchType: filters?.refetchType, predicate: (query) => firstLoads.includes(query) },
      options,
    );
  }
}

/** The one cache, which the remotes use too. */
export function createQueryClient(): QueryClient {
  return new RenewingClient({
    // By default a request made offline is held back in silence. A failure must show.
    defaultOptions: {
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (failures, error) => failures < 1 && mayPass(error),
      },
      mutations: { networkMode: 'always' },
    },
  });
}

/** The next person at this browser must not be shown the last one's cards. */
export function forgetPrivateData(client: QueryClient): void {
  client.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== PUBLIC });
  client.getMutationCache().clear();
  forgetLastKnown();
}
