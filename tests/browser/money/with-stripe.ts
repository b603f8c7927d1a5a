import { StripeStandIn } from '@drawsheet/server/testing/stripe';
import { test as base, START } from '../../support/fixtures';

/** Stripe starts before the server, and then keeps its time: an old signature is refused. */
let clock = () => START;

/** A server that takes cards. */
export const test = base.extend<{ stripe: StripeStandIn }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async stripe({}, use) {
    const stripe = await StripeStandIn.start(() => clock());
    await use(stripe);
    stripe.stop();
  },
  serverEnv: ({ stripe }, use) => use(stripe.env),
  server: ({ server }, use) => {
    clock = () => server.now();
    return use(server);
  },
});
