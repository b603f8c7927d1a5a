import type { Item } from '@drawsheet/contracts';
import { giveUpEntry } from '../entries/give-up-entry';
import { changeLeague } from '../leagues/change-league';
import type { League } from '../leagues/state/league';
import { conflict } from '../refusal';
import type { Services } from '../services';
import { iso } from '../time';
import { claimRefund, paymentById, paymentsWhere } from './payments';
import type { Payment } from './payments';
import { debtOf, refundDeadline, requestBar } from './refund-policy';

type OwnPayment = Item<'listOwnPayments'>;

function presentOwnPayment(league: League, payment: Payment): OwnPayment {
  const deadline = refundDeadline(league, payment.created_at);
  return {
    id: payment.id,
    at: iso(payment.created_at),
    league_title: league.title,
    method: payment.method,
    amount_cents: payment.amount_cents,
    refunded_cents: payment.amount_cents - payment.left_cents,
    refund_due_on: debtOf(league, payment)?.due_on ?? null,
    can_ask_refund: requestBar(league, payment) === null,
    refund_deadline: deadline === null ? null : iso(deadline),
  };
}

/** Newest first. */
export async function ownPayments({ db, leagues }: Services, user: number): Promise<OwnPayment[]> {
  const payments = (await paymentsWhere(db, { user_id: user })).reverse();
  return Promise.all(
    payments.map(async (each) => presentOwnPayment(await leagues.read(each.league_id), each)),
  );
}

/** The player leaves at once, so that nobody plays a week and is refunded too. */
export async function askForRefund(services: Services, user: number, id: number): Promise<void> {
  const league = { id: (await paymentById(services.db, id, user)).league_id };
  return changeLeague({ services, league, caller: { id: user } }, async (change) => {
    const bar = requestBar(change.league, await paymentById(change.db, id));
    if (bar) throw conflict('no_refund', bar);
    await claimRefund(change, id, 'asked');
    await giveUpEntry(change, user);
  });
}
