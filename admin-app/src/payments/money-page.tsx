import { formatMoney } from '@drawsheet/shared-ui';
import type { ReactNode } from 'react';
import { useLeague, useLeagueLoad } from '../league/league-context';
import { PrizesPanel } from '../prizes/prizes-panel';
import { Loaded } from '../requests/loaded';
import { EntryRequests } from './entry-requests';
import { LedgerPanel } from './ledger-panel';
import styles from './money.module.css';
import { RefundsPanel } from './refunds-panel';

const TOTALS = [
  ['Paid in', 'payments_cents'],
  ['Refunded', 'refunds_cents'],
  ['Prizes paid', 'prizes_cents'],
  ['Balance', 'balance_cents'],
] as const;

export function MoneyPage(): ReactNode {
  const { league } = useLeague();
  const summary = useLeagueLoad(['ledger summary'], (api) => api.ledgerSummary());
  return (
    <>
      <Loaded query={summary} what="the totals and refunds">
        {(totals) => (
          <dl className={styles.totals}>
            {TOTALS.map(([label, field]) => (
              <div key={field}>
                <dt>{label}</dt>
                <dd>{formatMoney(totals[field])}</dd>
              </div>
            ))}
          </dl>
        )}
      </Loaded>
      <div className={styles.columns}>
        <div className={styles.column}>
          <EntryRequests league={league.id} />
          {summary.data && <RefundsPanel owed={summary.data.refunds_owed} />}
          <PrizesPanel />
        </div>
        <LedgerPanel />
      </div>
    </>
  );
}
