import Stripe from 'stripe';
import { Refusal } from '../refusal';
import { SECOND } from '../time';
import type { Clock } from '../time';
import type { CardNews, CardProvider } from './card-provider';

interface StripeSettings {
  key: string;
  webhookSecret: string;
  apiUrl: string | undefined;
}

function addressOf(apiUrl: string): Pick<Stripe.StripeConfig, 'host' | 'port' | 'protocol'> {
  const { hostname, port, protocol } = new URL(apiUrl);
  return protocol === 'http:'
    ? { host: hostname, port: port || 80, protocol: 'http' }
    : { host: hostname, port: port || 443, protocol: 'https' };
}

const idOf = (object: string | { id: string } | null): string | undefined =>
  typeof object === 'string' ? object : object?.id;

function newsOf(event: Stripe.Event): CardNews | null {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded': {
      const { id: session, payment_status, payment_intent, amount_total } = event.data.object;
      if (payment_status !== 'paid') return { type: 'processing', session };
      const reference = idOf(payment_intent) ?? session;
      return { type: 'paid', session, reference, cents: amount_total };
    }
    case 'checkout.session.async_payment_failed':
      return { type: 'failed', session: event.data.object.id };
    case 'checkout.session.expired':
      return { type: 'expired', session: event.data.object.id };
    case 'charge.refunded': {
      const { payment_intent, amount_refunded: totalCents } = event.data.object;
      const reference = idOf(payment_intent);
      return reference ? { type: 'refunded', reference, totalCents } : null;
    }
    default:
      return null;
  }
}

function providerFailed(why: string): Refusal {
  return new Refusal(502, 'provider_failed', `The card provider did not do that: ${why}`);
}

function refuse(error: unknown): never {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  // Stripe's own message for a bad key quotes part of it.
  const isBadKey = error instanceof Stripe.errors.StripeAuthenticationError;
  throw providerFailed(isBadKey ? 'it does not accept STRIPE_SECRET_KEY' : error.message);
}

export function stripeProvider(settings: StripeSettings, clock: Clock): CardProvider {
  const stripe = new Stripe(settings.key, {
    ...(settings.apiUrl && addressOf(settings.apiUrl)),
    // A player is waiting on the answer.
    timeout: 10 * SECOND,
    maxNetworkRetries: 1,
    telemetry: false,
  });

  return {
    async openCheckout({ name, cents, email, successUrl, cancelUrl, key }) {
      const price_data = { currency: 'usd', unit_amount: cents, product_data: { name } };
      const { id, url } = await stripe.checkout.sessions
        .create(
          {
            mode: 'payment',
            line_items: [{ price_data, quantity: 1 }],
            // The ledger is kept in dollars.
            adaptive_pricing: { enabled: false },
            customer_email: email,
            success_url: successUrl,
            cancel_url: cancelUrl,
          },
          { idempotencyKey: key },
        )
        .catch(refuse);
      if (!url) throw providerFailed('it named no page to pay on');
      return { session: id, url };
    },

    async refund({ reference, cents, key }) {
      const { status } = await stripe.refunds
        .create({ payment_intent: reference, amount: cents }, { idempotencyKey: key })
        .catch(refuse);
      if (status === 'failed' || status === 'canceled')
        throw providerFailed(`the refund's status is "${status}"`);
    },

    readEvent(body, headers) {
      try {
        const event = stripe.webhooks.constructEvent(
          body,
          headers['stripe-signature'] ?? '',
          settings.webhookSecret,
          Stripe.webhooks.DEFAULT_TOLERANCE,
          undefined,
          clock(),
        );
        return { id: event.id, news: newsOf(event) };
      } catch {
        throw new Refusal(400, 'bad_signature', 'That is not an event freshly signed by Stripe');
      }
    },
  };
}
