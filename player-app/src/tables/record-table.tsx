import type { RankingOrder, RankingRow } from '@drawsheet/contracts';
import { Avatar, fullName } from '@drawsheet/shared-ui';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useLeague } from '../league/league-context';
import styles from './record-table.module.css';

export const COLUMNS: readonly { value: RankingOrder; label: string; short: string }[] = [
  { value: 'total_points', label: 'Total Points', short: 'Pts' },
  { value: 'total_wins', label: 'Total Wins', short: 'W' },
  { value: 'total_losses', label: 'Total Losses', short: 'L' },
  { value: 'division_wins', label: 'Division Wins', short: 'Div W' },
  { value: 'division_losses', label: 'Division Losses', short: 'Div L' },
];

interface RecordTableProps {
  label: string;
  rows: readonly RankingRow[];
  /** The column that the rows are in order of, where there is a single one. */
  order?: RankingOrder;
}

export function RecordTable({ label, rows, order }: RecordTableProps): ReactElement {
  const { user } = useLeague();
  return (
    <table aria-label={label} className={styles.table}>
      <thead>
        <tr>
          <th scope="col" className={styles.rank}>
            <span aria-hidden>#</span>
            <span className="visually-hidden">Rank</span>
          </th>
          <th scope="col" className={styles.player}>
            Player
          </th>
          {COLUMNS.map(({ value, label: name, short }) => (
            <th
              key={value}
              scope="col"
              className={styles[value]}
              aria-sort={value === order ? 'descending' : undefined}
            >
              <span aria-hidden title={name}>
                {short}
              </span>
              <span className="visually-hidden">{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.user} className={clsx(row.user === user.user_id && styles.own)}>
            <td className={styles.rank}>
              <span className={clsx(row.rank === 1 && row.total_points > 0 && styles.first)}>
                {row.rank}
              </span>
            </td>
            <th scope="row" className={styles.player}>
              <div>
                <Avatar person={row} size="small" />
                <span>
                  {fullName(row)}
                  {row.user === user.user_id && ' (you)'}
                </span>
              </div>
            </th>
            {COLUMNS.map(({ value }) => (
              <td key={value} className={clsx(value === (order ?? 'total_wins') && styles.lead)}>
                {row[value]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
