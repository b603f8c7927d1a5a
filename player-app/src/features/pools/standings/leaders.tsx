import { TOP_ENTRIES } from '@drawsheet/contracts';
import { Panel, QueryState, Skeleton } from '@drawsheet/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePool } from '../state/context';
import { NoEntries } from './no-entries';
import { StandingsTable } from './standings-table';

/** The top of the overall standings, and the reader's own rows wherever they are. */
export function Leaders(): ReactNode {
  const { pool, definition, queries, basePath } = usePool();
  const top = useQuery(queries.top);
  const look = definition.standings?.(pool);
  const below = pool.own_entries
    .toSorted((a, b) => a.position - b.position)
    .flatMap(({ standing }) => standing ?? [])
    .filter((own) => !top.data?.items.some(({ entry }) => entry === own.entry));
  return (
    look && (
      <Panel title="Leaders" aside={<Link to={`${basePath}/Standings`}>All standings</Link>} flush>
        <QueryState query={top} loading={<Skeleton rows={TOP_ENTRIES} />}>
          {({ items }) =>
            items.length === 0 ? (
              <NoEntries />
            ) : (
              <StandingsTable label="Leaders" rows={[...items, ...below]} look={look} />
            )
          }
        </QueryState>
      </Panel>
    )
  );
}
