import type { PoolStanding } from '@drawsheet/contracts';
import { derived } from '../../league/state/derived';
import { certain } from '../../platform/refusal';
import type { Pool, Standing } from '../state/pool';

const tablesOf = derived<Pool, Map<number | undefined, Standing[]>>(() => new Map());

/** Computed once for each state of the pool. */
export function standingsOf(pool: Pool, round?: number): Standing[] {
  const tables = tablesOf(pool);
  const table = tables.get(round) ?? pool.rules.standings(pool, round);
  tables.set(round, table);
  return table;
}

/** Each entry's offset in the overall standings. */
export const positionsOf = derived(
  (pool: Pool) => new Map(standingsOf(pool).map(({ entry }, index) => [entry, index])),
);

export function presentStanding(pool: Pool, standing: Standing): PoolStanding {
  const { name, user } = certain(pool.entries.get(standing.entry), 'the entry');
  return { ...standing, name, user };
}

/** Of an entry that plays. */
export function placeOf(pool: Pool, entry: number): { position: number; standing: PoolStanding } {
  const position = positionsOf(pool).get(entry) ?? 0;
  const standing = certain(standingsOf(pool)[position], 'the standing');
  return { position, standing: presentStanding(pool, standing) };
}
