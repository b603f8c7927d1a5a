import { formatDateRange } from '@drawsheet/shared-ui';
import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { DialogButton } from '../dialogs/dialog-button';
import { Panel } from '../layout/panel';
import { useLeague } from '../league/league-context';
import { EditButton } from '../lists/row-actions';
import { Rows, RowText } from '../lists/rows';
import { SeasonForm } from './season-form';
import { useSeasons } from './use-seasons';

export function SeasonsPanel(): ReactNode {
  const { kind } = useLeague().league;
  const { data: seasons = [] } = useSeasons(kind);
  return (
    <Panel
      title="Seasons"
      actions={<DialogButton dialog={<SeasonForm kind={kind} />}>New season</DialogButton>}
    >
      <Rows
        items={seasons}
        empty="No seasons yet."
        row={(season) => (
          <>
            <RowText
              title={
                <>
                  {season.title}
                  {season.isCurrent && <Tag color="success">CURRENT</Tag>}
                </>
              }
            >
              {season.type} · {formatDateRange(season.date_start, season.date_end)}
            </RowText>
            <EditButton of={season.title} dialog={<SeasonForm kind={kind} season={season} />} />
          </>
        )}
      />
    </Panel>
  );
}
