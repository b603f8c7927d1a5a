import { randomUUID } from 'node:crypto';

export interface Session {
  id: string;
  name: string;
  amount_total: number;
  status: 'open' | 'complete' | 'expired';
  payment_status: 'unpaid' | 'paid';
  payment_intent: string | null;
  success_url: string;
  cancel_url: string;
  amount_refunded: number;
}

export interface StripeEvent {
  id: string;
  object: 'event';
  type: string;
  data: { object: object };
}

const newId = (prefix: string): string => `${prefix}_pretend_${randomUUID().replaceAll('-', '')}`;

function eventOf(type: string, object: object): StripeEvent {
  return { id: newId('evt'), object: 'event', type, data: { object } };
}

/** What a Stripe account would remember. Each step returns the event that Stripe would send. */
export class PretendAccount {
  readonly sessions = new Map<string, Session>();

  open(form: URLSearchParams): Session {
    const price = 'line_items[0][price_data]';
    const session: Session = {
      id: newId('cs'),
      name: form.get(`${price}[product_data][name]`) ?? '',
      amount_total: Number(form.get(`${price}[unit_amount]`)),
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
      success_url: form.get('success_url') ?? '',
      cancel_url: form.get('cancel_url') ?? '',
      amount_refunded: 0,
    };
    this.sessions.set(session.id, session);
    return session;
  }

  /** A card is `paid` at once. A bank debit is `unpaid` until it settles. */
  complete(session: Session, payment_status: Session['payment_status'] = 'paid'): StripeEvent {
    const changes = { status: 'complete', payment_status, payment_intent: newId('pi') } as const;
    return this.step(session, 'completed', changes);
  }

  settle(session: Session, outcome: 'succeeded' | 'failed'): StripeEvent {
    const payment_status = outcome === 'succeeded' ? 'paid' : 'unpaid';
    return this.step(session, `async_payment_${outcome}`, { payment_status });
  }

  expire(session: Session): StripeEvent {
    return this.step(session, 'expired', { status: 'expired' });
  }

  refund(session: Session, cents: number): StripeEvent {
    session.amount_refunded += cents;
    const { payment_intent, amount_total: amount, amount_refunded } = session;
    const refunded = amount_refunded === amount;
    const charge = { object: 'charge', payment_intent, amount, amount_refunded, refunded };
    return eventOf('charge.refunded', charge);
  }

  private step(session: Session, type: string, changes: Partial<Session>): StripeEvent {
    Object.assign(session, changes);
    return eventOf(`checkout.session.${type}`, { object: 'checkout.session', ...session });
  }
}
