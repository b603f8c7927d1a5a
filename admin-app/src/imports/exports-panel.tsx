import { DownloadOutlined } from '@ant-design/icons';
import { download } from '@drawsheet/api-client';
import { pathOf } from '@drawsheet/contracts';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { Panel } from '../layout/panel';
import { useLeague } from '../league/league-context';
import { Rows, RowText } from '../lists/rows';

const EXPORTS = [
  { id: 'exportStandings', name: 'Standings', holds: 'Records and points, by division' },
  { id: 'exportResults', name: 'Results', holds: 'Every match, with its score and winner' },
  { id: 'exportCards', name: 'Cards', holds: 'Every card of the weeks that have locked' },
  { id: 'exportGames', name: 'Games', holds: 'Edit it in a spreadsheet and import it again' },
] as const;

function ExportRow({ id, name, holds }: (typeof EXPORTS)[number]): ReactNode {
  const { league } = useLeague();
  const fetching = useMutation({
    mutationFn: () =>
      download(
        { path: pathOf(id, { kind: league.kind }), query: { league: league.id } },
        `${league.name}-${league.year}-${name}.csv`.toLowerCase(),
      ),
    onError: ({ message }) => toast.error(message),
  });
  return (
    <>
      <RowText title={name}>{holds}</RowText>
      <Button
        aria-label={`${name} CSV`}
        icon={<DownloadOutlined aria-hidden />}
        loading={fetching.isPending}
        onClick={() => fetching.mutate()}
      >
        CSV
      </Button>
    </>
  );
}

export function ExportsPanel(): ReactNode {
  return (
    <Panel title="Export">
      <Rows items={EXPORTS} empty="" row={(item) => <ExportRow {...item} />} />
    </Panel>
  );
}
