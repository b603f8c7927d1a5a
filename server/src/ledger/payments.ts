import type { Instant } from '@drawsheet/rules';
import { sql } from 'kysely';
import type { Selectable } from 'kysely';
import type { Db } from '../db/database';
import { found } from '../refusal';
import type { LedgerTables, RefundReason } from './tables';

type LedgerRow = Selectable<LedgerTables['ledger']>;

export interface Payment extends LedgerRow {
  /** What its refunds have left of it. */
  left_cents: number;
  claim: RefundReason | null;
  claimed_at: Instant | null;
}

export const LEFT_CENTS = sql<number>`ledger.amount_cents + coalesce(
  (select sum(refund.amount_cents) from ledger as refund where refund.payment_id = ledger.id), 0
)`.as('left_cents');

const FILTERS = ['id', 'league_id', 'user_id', 'reference'] as const;

/** Oldest first. */
export function paymentsWhere(
  db: Db,
  only: Partial<Pick<LedgerRow, (typeof FILTERS)[number]>>,
): Promise<Payment[]> {
  let query = db
    .selectFrom('ledger')
    .leftJoin('refund_claims', 'refund_claims.payment_id', 'ledger.id')
    .selectAll('ledger')
    .select([LEFT_CENTS, 'reason as claim', 'refund_claims.created_at as claimed_at'])
    .where('kind', '=', 'payment')
    .orderBy('id');
  for (const column of FILTERS) {
    const value = only[column];
    if (value !== undefined) query = query.where(column, '=', value);
  }
  return query.execute();
}

export async function paymentById(db: Db, id: number, user_id?: number): Promise<Payment> {
  const [payment] = await paymentsWhere(db, { id, user_id });
  return found(payment, 'payment');
}

export async function claimRefund(
  { db, now }: { db: Db; now: Instant },
  payment_id: number,
  reason: RefundReason,
): Promise<void> {
  await db.insertInto('refund_claims').values({ payment_id, reason, created_at: now }).execute();
}
