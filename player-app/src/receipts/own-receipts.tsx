import type { Output } from '@drawsheet/contracts';
import { Badge, Empty, formatDateTime, Panel } from '@drawsheet/shared-ui';
import { Download, Lock, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLeague } from '../league/league-context';
import styles from './receipts.module.css';

type Receipts = Output<'receipts'>;

function textOf({ own, digests, standings_seed_sha256 }: Receipts): string {
  return [
    ...own.map(({ week, saved_at, hash }) => `Week ${week} receipt, saved ${saved_at}: ${hash}`),
    ...digests.map(({ week, digest }) => `Week ${week} digest: ${digest}`),
    `Hash of the seed of draws in the standings: ${standings_seed_sha256}\n`,
  ].join('\n');
}

export function OwnReceipts({ receipts }: { receipts: Receipts }): ReactElement {
  const { definition, leagueId } = useLeague();
  const copy = (
    <a
      className={styles.copy}
      download={`${definition.kind}-receipts-${leagueId}.txt`}
      href={`data:text/plain;charset=utf-8,${encodeURIComponent(textOf(receipts))}`}
    >
      <Download size={16} aria-hidden /> Keep a copy
    </a>
  );
  return (
    <Panel title="Your receipts" aside={copy} flush>
      {receipts.own.length === 0 ? (
        <Empty icon={ReceiptText}>Each card that you save gets a receipt here.</Empty>
      ) : (
        <ul aria-label="Your receipts" className={styles.rows}>
          {receipts.own.map(({ week, saved_at, hash, locked }) => (
            <li key={week} className={styles.row}>
              <p className={styles.heading}>
                <strong>Week {week}</strong> <span>{formatDateTime(saved_at)}</span>{' '}
                {locked ? <Badge icon={Lock}>Locked</Badge> : <Badge tone="success">Open</Badge>}
              </p>
              <code className={styles.hash}>{hash}</code>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
