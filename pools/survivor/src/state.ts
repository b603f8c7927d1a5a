import type { Output, PoolRecord, PoolStanding } from '@drawsheet/contracts';
import type { SurvivorFigures, SurvivorPoolSettings } from '@drawsheet/contracts/schemas';
import { usePool } from '@drawsheet/player-app/pools';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export type SurvivorPool = PoolRecord & { settings: SurvivorPoolSettings };
export type Row = PoolStanding & SurvivorFigures;
export type Step = Row['trail'][number];
export type Board = Output<'survivorBoard'>;

export function useBoard(): UseQueryResult<Board> {
  const { api, queries, leagueId: id } = usePool();
  return useQuery(queries.read(['survivorBoard'], () => api.survivorBoard({ id })));
}

/** The chosen entry's row of the standings, if the reader has one. */
export const useOwnRow = (): Row | undefined =>
  (usePool().entry?.standing as Row | null | undefined) ?? undefined;

export const livesText = (lives: number): string => `${lives} ${lives === 1 ? 'life' : 'lives'}`;

export const stateOf = ({ lives, out_in }: Row): string =>
  out_in ? `Out in round ${out_in}` : livesText(lives);
