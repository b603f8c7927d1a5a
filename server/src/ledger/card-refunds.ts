import { sql } from 'kysely';
import type { Db } from '../db/database';
import { changeLeague } from '../leagues/change-league';
import type { ChangeRequest, LeagueChange } from '../leagues/change-league';
import { certain } from '../refusal';
import { paymentsWhere } from './payments';
import { recordRefund } from './record-refund';

// The provider reports a running total for each payment. Only the highest is kept, so it does not
// matter how often a report comes, in what order, or whether it overtakes the payment itself.

async function raiseTotal(db: Db, reference: string, cents: number): Promise<number> {
  const highest = sql<number>`case when card_refunds.total_cents > excluded.total_cents
    then card_refunds.total_cents else excluded.total_cents end`;
  const { total_cents } = await db
    .insertInto('card_refunds')
    .values({ reference, total_cents: cents })
    .onConflict((existing) => existing.column('reference').doUpdateSet({ total_cents: highest }))
    .returning('total_cents')
    .executeTakeFirstOrThrow();
  return total_cents;
}

/** Brings the ledger up to the total. It holds the total's row, so no report can slip between. */
export async function catchUpWithRefunds(
  change: LeagueChange,
  reference: string,
  note = 'Refunded at the card provider',
): Promise<void> {
  const total = await raiseTotal(change.db, reference, 0);
  const payment = certain((await paymentsWhere(change.db, { reference }))[0], 'the payment');
  const missing = payment.left_cents - Math.max(payment.amount_cents - total, 0);
  if (missing > 0) await recordRefund(change, payment, missing, note);
}

export async function noteCardRefunds(
  { services, caller }: Omit<ChangeRequest, 'league'>,
  { reference, totalCents, note }: { reference: string; totalCents: number; note?: string },
): Promise<void> {
  await raiseTotal(services.db, reference, totalCents);
  const [payment] = await paymentsWhere(services.db, { reference });
  if (!payment) return;
  await changeLeague({ services, caller, league: { id: payment.league_id } }, (change) =>
    catchUpWithRefunds(change, reference, note),
  );
}
