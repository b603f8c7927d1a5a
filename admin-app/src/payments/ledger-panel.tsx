import type { Item } from '@drawsheet/contracts';
import { formatDateTime, formatMoney, fullName } from '@drawsheet/shared-ui';
import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { ExportButton } from '../imports/export-button';
import { capitalized } from '../layout/capitalized';
import { Panel } from '../layout/panel';
import { useLeague } from '../league/league-context';
import { PagedList } from '../lists/paged-list';
import { RowText } from '../lists/rows';
import styles from './money.module.css';
import { RefundButton } from './refund-form';

function LedgerLine({ line }: { line: Item<'listLedger'> }): ReactNode {
  const { id, at, player, kind, method, amount_cents, refundable_cents, reference, note } = line;
  const { zone } = useLeague();
  const facts = [`No. ${id}`, formatDateTime(at, zone), note, reference];
  return (
    <>
      <RowText
        title={
          <>
            {fullName(player)}
            <Tag>{kind === 'payment' ? `${capitalized(method)} payment` : capitalized(kind)}</Tag>
          </>
        }
      >
        {facts.filter(Boolean).join(' · ')}
      </RowText>
      <div className={styles.end}>
        <strong>{formatMoney(amount_cents)}</strong>
        {refundable_cents > 0 && <RefundButton payment={line} />}
      </div>
    </>
  );
}

export function LedgerPanel(): ReactNode {
  const { league, api } = useLeague();
  return (
    <Panel title="Ledger" actions={<ExportButton id="exportLedger" name="Ledger" />}>
      <PagedList
        what="ledger lines"
        scope={league.id}
        load={(query) => api.listLedger({ query })}
        empty="No money has moved yet."
        row={(line) => <LedgerLine line={line} />}
      />
    </Panel>
  );
}
