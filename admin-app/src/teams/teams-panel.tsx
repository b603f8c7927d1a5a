import { TeamBadge } from '@drawsheet/shared-ui';
import type { ReactNode } from 'react';
import { DialogButton } from '../dialogs/dialog-button';
import { Panel } from '../layout/panel';
import { useLeague } from '../league/league-context';
import { PagedList } from '../lists/paged-list';
import { EditButton } from '../lists/row-actions';
import { RowText } from '../lists/rows';
import { TeamForm } from './team-form';

export function TeamsPanel(): ReactNode {
  const { league, api } = useLeague();
  return (
    <Panel
      title={`${league.name} Teams`}
      actions={<DialogButton dialog={<TeamForm />}>New team</DialogButton>}
    >
      <PagedList
        what="teams"
        scope={league.kind}
        load={(query) => api.listTeams({ query })}
        pageSize={8}
        empty="No teams yet. Importing games creates them."
        row={(team) => (
          <>
            <TeamBadge team={team} />
            <RowText title={team.name}>{team.acronym}</RowText>
            <EditButton of={team.name} dialog={<TeamForm team={team} />} />
          </>
        )}
      />
    </Panel>
  );
}
