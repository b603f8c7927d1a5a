import type { IncomingHttpHeaders } from 'node:http';
import type { Config } from '../config';
import type { Services } from '../services';

export interface Sale {
  name: string;
  cents: number;
  email: string;
  successUrl: string;
  cancelUrl: string;
  /** Calls with the same key have the effect of one. */
  key: string;
}

/** A `session` is the provider's id for a checkout, a `reference` its id for a payment. */
export type CardNews =
  | { type: 'paid'; session: string; reference: string; cents: number | null }
  | { type: 'processing' | 'failed' | 'expired'; session: string }
  | { type: 'refunded'; reference: string; totalCents: number };

/** All that the server needs of a card provider. Each method fails with a `Refusal`. */
export interface CardProvider {
  openCheckout: (sale: Sale) => Promise<{ session: string; url: string }>;
  refund: (refund: { reference: string; cents: number; key: string }) => Promise<void>;
  /** Verifies a webhook. An event that is no concern of ours has no news. */
  readEvent: (body: Buffer, headers: IncomingHttpHeaders) => { id: string; news: CardNews | null };
}

/** None where no keys are set. The SDK is large, so it is loaded only when needed. */
export async function cardProvider({ config, clock }: Services): Promise<CardProvider | null> {
  const { STRIPE_SECRET_KEY: key, STRIPE_WEBHOOK_SECRET: webhookSecret } = config;
  if (!key || !webhookSecret) return null;
  const { stripeProvider } = await import('./stripe');
  return stripeProvider({ key, webhookSecret, apiUrl: config.STRIPE_API_URL }, clock);
}

/** Where the checkout form may end up. Chrome holds a form's redirect to `form-action` too. */
export function checkoutOrigins({ STRIPE_SECRET_KEY, STRIPE_API_URL }: Config): string[] {
  if (!STRIPE_SECRET_KEY) return [];
  return [
    'https://checkout.stripe.com',
    ...(STRIPE_API_URL ? [new URL(STRIPE_API_URL).origin] : []),
  ];
}
