import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { UseQueryResult } from '@tanstack/react-query';

interface LoadOptions {
  /** Shows the last answer until the next arrives, so that paging does not flicker. */
  keepPrevious?: boolean;
}

/** The key is prefixed because the shell and the other remotes share the cache. */
export function useLoad<T>(
  key: readonly unknown[],
  load: () => Promise<T>,
  { keepPrevious }: LoadOptions = {},
): UseQueryResult<T> {
  return useQuery({
    queryKey: ['admin', ...key],
    queryFn: load,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}
