import type { Item, Output } from '@drawsheet/contracts';
import type { Generated } from 'kysely';

type Line = Item<'listLedger'>;

export type RefundReason = Output<'ledgerSummary'>['refunds_owed'][number]['reason'];

export interface LedgerTables {
  /** Append-only. */
  ledger: {
    id: Generated<number>;
    league_id: number;
    user_id: number;
    kind: Line['kind'];
    method: Line['method'];
    /** Money in is positive, money out negative. */
    amount_cents: number;
    /** The payment that a refund returns. */
    payment_id: number | null;
    /** The provider's id for a card payment: Stripe's PaymentIntent. */
    reference: string | null;
    note: string;
    recorded_by: number | null;
    created_at: number;
  };
  /** A payment that holds no entry, and so is owed back until nothing is left of it. */
  refund_claims: { payment_id: number; reason: RefundReason; created_at: number };
}
