import type { PoolRecord, SquaresSettings } from '@drawsheet/contracts';
import { FOLLOWS_SCORES, live, usePool } from '@drawsheet/player-app/pools';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Board } from './reading';

export type SquaresPool = PoolRecord & { settings: SquaresSettings };

export function useBoard(): UseQueryResult<Board> {
  const { api, pool, queries } = usePool();
  const ask = (): Promise<Board> => api.squaresBoard({ id: pool.id });
  return useQuery(queries.read(['squaresBoard'], ask, { ...live, ...FOLLOWS_SCORES }));
}
