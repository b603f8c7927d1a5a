import { Button, Notice } from '@drawsheet/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLeague } from '../league/league-context';
import { JOINING } from '../league/queries';
import { onDemand } from '../parts/on-demand';

const OvertimeRequests = onDemand(
  async () => (await import('./overtime-requests')).OvertimeRequests,
);

/** The guesses and calls that are asked of the player, from any week. Usually there are none. */
export function OwnOvertime(): ReactNode {
  const { queries } = useLeague();
  const { data: entry } = useQuery({ ...queries.entry, ...JOINING });
  // A manager can look in without an entry.
  const query = useQuery({ ...queries.overtime, enabled: Boolean(entry) });
  const { data, dataUpdatedAt, error, refetch } = query;

  if (!data) {
    const retry = (
      <Button variant="secondary" onClick={() => refetch()}>
        Check again
      </Button>
    );
    return (
      error && (
        <Notice tone="warning" actions={retry}>
          Could not check whether an overtime guess is due.
        </Notice>
      )
    );
  }
  const isAsked = [data.rounds, data.quarter_games, data.coin_flips].some(({ length }) => length);
  return isAsked && <OvertimeRequests overtime={data} receivedAt={dataUpdatedAt} />;
}
