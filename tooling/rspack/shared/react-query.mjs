// The react-query names that the shell offers to remotes. The shell owns the one QueryClient.
export {
  infiniteQueryOptions,
  keepPreviousData,
  mutationOptions,
  onlineManager,
  queryOptions,
  skipToken,
  useInfiniteQuery,
  useIsFetching,
  useIsMutating,
  useMutation,
  useQueries,
  useQuery,
  useQueryClient,
  useSuspenseQuery,
} from '@tanstack/react-query';
