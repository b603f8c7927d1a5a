import type { Item, Output } from '@drawsheet/contracts';
import { fullName } from '../accounts/users';
import type { Db } from '../db/database';
import type { CsvCell } from '../exports/csv';
import type { League } from '../leagues/state/league';
import { iso } from '../time';
import { LEFT_CENTS } from './payments';
import { PERSON_COLUMNS, personIn } from './person-columns';
import { refundsOwed } from './refunds-owed';

type Line = Item<'listLedger'>;

/** Oldest first. */
export async function ledgerOf(db: Db, league: League): Promise<Line[]> {
  const rows = await db
    .selectFrom('ledger')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('ledger')
    .select([...PERSON_COLUMNS, LEFT_CENTS])
    .where('league_id', '=', league.id)
    .orderBy('ledger.id')
    .execute();
  return rows.map((row) => ({
    ...row,
    at: iso(row.created_at),
    player: personIn(row),
    refundable_cents: row.kind === 'payment' ? row.left_cents : 0,
  }));
}

export async function ledgerSummary(db: Db, league: League): Promise<Output<'ledgerSummary'>> {
  const totals = await db
    .selectFrom('ledger')
    .select(({ fn }) => ['kind', fn.sum<number>('amount_cents').as('cents')])
    .where('league_id', '=', league.id)
    .groupBy('kind')
    .execute();
  const total = (kind: Line['kind']): number =>
    Math.abs(totals.find((row) => row.kind === kind)?.cents ?? 0);
  return {
    payments_cents: total('payment'),
    refunds_cents: total('refund'),
    prizes_cents: total('prize'),
    balance_cents: total('payment') - total('refund') - total('prize'),
    refunds_owed: await refundsOwed(db, league),
  };
}

export function ledgerTable(lines: readonly Line[]): CsvCell[][] {
  return [
    ['id', 'at', 'player', 'username', 'kind', 'method', 'amount_cents', 'reference', 'note'],
    ...lines.map(({ id, at, player, kind, method, amount_cents, reference, note }) => [
      ...[id, at, fullName(player), player.username],
      ...[kind, method, amount_cents, reference, note],
    ]),
  ];
}
