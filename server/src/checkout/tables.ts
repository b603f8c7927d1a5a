import type { Output } from '@drawsheet/contracts';
import type { Generated, Selectable } from 'kysely';

export type CheckoutState = Output<'getCheckout'>['state'];

export interface CheckoutTables {
  checkout_tickets: { token_hash: string; league_id: number; user_id: number; expires_at: number };
  checkouts: {
    id: Generated<number>;
    league_id: number;
    user_id: number;
    mode: number;
    amount_cents: number;
    /** The provider's id. It is stored before the player is sent to pay. */
    session: string | null;
    state: CheckoutState;
    created_at: number;
  };
  /** The provider's events that have been dealt with. */
  card_events: { id: string; received_at: number };
  /** How much of a card payment the provider has refunded in all. */
  card_refunds: { reference: string; total_cents: number };
}

export type CheckoutRow = Selectable<CheckoutTables['checkouts']>;
