import type { Output, PoolRecord, PoolStanding, TeamRecord } from '@drawsheet/contracts';
import { usePool } from '@drawsheet/player-app/pools';
import { type BracketField, seedsOf } from '@drawsheet/rules';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

type Answer = Output<'getBracket'>;

export type BracketPool = PoolRecord & {
  field: Answer['field'];
  settings: { round_points: number[]; entries: number };
};

export type BracketRow = PoolStanding & {
  points: number;
  max_points: number;
  champion: number | null;
  tiebreaker: number | null;
};

export interface SeededTeam extends TeamRecord {
  seed: number;
}

/** The real bracket, as the pages use it. */
export interface Playoffs extends Answer {
  /** An undecided place has a number that is no team's. */
  ids: BracketField;
  seeded: (team: number | null) => SeededTeam | undefined;
  nameOf: (team: number) => string;
}

export type Round = Answer['rounds'][number];

function readPlayoffs(answer: Answer): Playoffs {
  let standIn = 0;
  const ids = answer.field.map((list) => list.map(({ id }) => id ?? --standIn));
  const seeds = seedsOf(ids);
  const teams = new Map<number | null, SeededTeam>(
    answer.teams.map((team) => [team.id, { ...team, seed: seeds.get(team.id) ?? 0 }]),
  );
  return {
    ...answer,
    ids,
    seeded: (team) => teams.get(team),
    nameOf: (team) => teams.get(team)?.name ?? 'A team that left the field',
  };
}

export function usePlayoffs(): UseQueryResult<Playoffs> {
  const { pool, api, queries } = usePool();
  const read = queries.read(['getBracket'], () => api.getBracket({ id: pool.id }));
  return useQuery({ ...read, select: readPlayoffs });
}

export const hasLocked = ({ state }: Playoffs): boolean => state === 'locked' || state === 'over';

/** The first with points still to win, else the last. */
export const roundInPlay = ({ rounds }: Playoffs): number =>
  rounds.find(({ open }) => open.length > 0)?.round ?? rounds.length;

export const roundName = ({ rounds }: Playoffs, round: number): string =>
  rounds[round - 1]?.name ?? `Round ${round}`;
