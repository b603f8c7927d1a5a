import type { Body } from '@drawsheet/contracts';
import { mention } from '../accounts/mentions';
import { act } from '../audit/act';
import { writeLog } from '../audit/write-log';
import { cardProvider } from '../checkout/card-provider';
import { changeLeague } from '../leagues/change-league';
import type { ChangeRequest } from '../leagues/change-league';
import type { League } from '../leagues/state/league';
import { conflict, invalid } from '../refusal';
import { noteCardRefunds } from './card-refunds';
import { dollars } from './dollars';
import { paymentById } from './payments';
import type { Payment } from './payments';
import { recordRefund } from './record-refund';
import { refundBar } from './refund-policy';

function amountToRefund(league: League, payment: Payment, asked = payment.left_cents): number {
  const bar = refundBar(league, payment);
  if (bar) throw conflict('no_refund', bar);
  if (asked > payment.left_cents)
    throw invalid('amount_cents', `Only ${dollars(payment.left_cents)} is left to refund`);
  return asked;
}

/** A manager's refund. Returns its amount. */
export async function refundPayment(
  request: Omit<ChangeRequest, 'league'>,
  id: number,
  { amount_cents, reason }: Body<'refundPayment'>,
): Promise<number> {
  const { services } = request;
  const payment = await paymentById(services.db, id);
  const league = await services.leagues.read(payment.league_id);
  const { reference } = payment;
  if (reference === null) {
    return changeLeague({ ...request, league }, async (change) => {
      const current = await paymentById(change.db, id);
      const cents = amountToRefund(change.league, current, amount_cents);
      await recordRefund(change, current, cents, reason);
      return cents;
    });
  }

  const cents = amountToRefund(league, payment, amount_cents);
  const provider = await cardProvider(services);
  if (!provider) {
    const message = 'This was paid by card. Set the Stripe keys again to refund it';
    throw conflict('cards_off', message);
  }
  // No transaction waits on the provider. Should we die here, its webhook records the refund; should
  // two managers press at once, the key makes their refunds one.
  const totalCents = payment.amount_cents - payment.left_cents + cents;
  await provider.refund({ reference, cents, key: `refund:${reference}:${totalCents}` });
  // The webhook can overtake us, and it knows neither who ordered the refund nor why.
  const order = `Had the card provider refund ${dollars(cents)} to ${mention(payment.user_id)}: ${reason}`;
  await act(services, request.caller?.id ?? null, (action) =>
    writeLog({ ...action, league }, 'payment.refund-order', order),
  );
  await noteCardRefunds(request, { reference, totalCents, note: reason });
  return cents;
}
