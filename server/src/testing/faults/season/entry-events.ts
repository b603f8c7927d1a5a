import type { StripeEvent } from '../../../app/demo/stripe-stand-in/account';
import { signUpForm } from '../..';
import type { Actor } from '../..';
import type { SeasonEvent, Simulation } from './simulation';

/** Nobody else leaves once so few are left, so that the season has a postseason. */
const FEWEST_PLAYERS = 6;

/** Each event arrives up to three times, all at once, at either server. */
async function deliver({ cluster, stripe, dice }: Simulation, events: StripeEvent[]) {
  const copies = events.flatMap((event) => Array(dice.between(1, 3)).fill(stripe.sign(event)));
  const post = ({ payload, headers }) =>
    cluster.visitor.request('POST', '/shared/stripe/webhook/', payload, headers);
  for (const { status, text } of await Promise.all(dice.shuffled(copies).map(post)))
    expect({ status, text }).toMatchObject({ status: 200 });
}

function announce(simulation: Simulation, events: StripeEvent[]) {
  simulation.webhooks.push(...events);
  return deliver(simulation, events);
}

async function openPaymentPage({ league, stripe }: Simulation, { api, id }: Actor) {
  const { ticket } = await api.createCheckoutTicket({ body: { league: league.id } });
  const leagueName = league.kind.toUpperCase();
  await api.startCheckout({ leagueName, userId: id, body: { ticket, mode_league: 1 } });
  return [...stripe.account.sessions.values()].at(-1);
}

/** Some pay in two tabs. */
export const somebodyBuysAnEntry: SeasonEvent = async (simulation) => {
  const { cluster, league, stripe, dice, conferences } = simulation;
  const payer = await cluster.signUp(`Player${league.players.length + 1}`);
  const sessions = [await openPaymentPage(simulation, payer)];
  if (dice.chance(0.3)) sessions.push(await openPaymentPage(simulation, payer));
  await announce(
    simulation,
    sessions.map((session) => stripe.account.complete(session)),
  );
  const conference = conferences[payer.id % conferences.length];
  await league.manager.assignPlayers({ body: { users: [payer.id], conference } });
  league.players.push(payer);
  simulation.payments.push(...sessions.map((session) => ({ payer, session })));
  simulation.players.set(payer.id, { id: payer.id, conference, division: null, refunded: false });
};

export const oldWebhooksAreRepeated: SeasonEvent = (simulation) =>
  deliver(simulation, simulation.dice.shuffled(simulation.webhooks).slice(0, 4));

function somebodyToLeave({ active, dice }: Simulation) {
  return active.length > FEWEST_PLAYERS ? dice.oneOf(active) : undefined;
}

/** In two parts, whose webhooks may overtake each other. */
export const anEntryIsRefunded: SeasonEvent = async (simulation) => {
  const { payments, stripe, players } = simulation;
  const leaver = somebodyToLeave(simulation);
  // One who was refunded after the lock still plays that week.
  if (!leaver || players.get(leaver.id).refunded) return;
  const refunds = payments
    .filter(({ payer }) => payer === leaver)
    .flatMap(({ session }) =>
      [100, session.amount_total - 100].map((cents) => stripe.account.refund(session, cents)),
    );
  await announce(simulation, refunds);
  players.get(leaver.id).refunded = true;
  simulation.withdraw(leaver);
};

export const somebodyDropsOut: SeasonEvent = async (simulation) => {
  const leaver = somebodyToLeave(simulation);
  if (!leaver) return;
  const body = { withdrawn: true, reason: 'Moved away' };
  await simulation.league.manager.setDiscipline({ userId: leaver.id, body });
  simulation.withdraw(leaver);
};

/** By one who has played. Anybody else would give up the entry for a refund instead. */
export const anAccountIsClosed: SeasonEvent = async (simulation) => {
  const { active, closed, drawn, week, dice } = simulation;
  const played = drawn.matches.filter((match) => match.week < week.number);
  const veterans = active.filter(
    (each) => !closed.has(each) && played.some(({ home }) => home === each.id),
  );
  if (active.length <= FEWEST_PLAYERS || veterans.length === 0) return;
  const leaver = dice.oneOf(veterans);
  await simulation.cluster.close(leaver);
  closed.add(leaver);
  simulation.withdraw(leaver);
};

export const somebodyIsRenamed: SeasonEvent = ({ withAccounts, dice }) => {
  const { api, id, email } = dice.oneOf(withAccounts);
  const body = { ...signUpForm(email.split('@')[0]), last_name: `No${dice.between(1, 99)}` };
  return api.updateProfile({ userId: id, body });
};
