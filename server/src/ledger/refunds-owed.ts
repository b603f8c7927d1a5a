import type { Output } from '@drawsheet/contracts';
import { userById } from '../accounts/users';
import type { Db } from '../db/database';
import type { League } from '../leagues/state/league';
import { dayOf } from '../time';
import { paymentsWhere } from './payments';
import { debtOf } from './refund-policy';

type Owed = Output<'ledgerSummary'>['refunds_owed'];

/** The most pressing first. */
export async function refundsOwed(db: Db, league: League): Promise<Owed> {
  const today = dayOf(league.now, league.settings.time_zone);
  const owed: Owed = [];
  for (const payment of await paymentsWhere(db, { league_id: league.id })) {
    const debt = debtOf(league, payment);
    if (!debt) continue;
    const { id, method, user_id, left_cents: refundable_cents } = payment;
    const player = league.players.get(user_id)?.person ?? (await userById(db, user_id));
    owed.push({ id, player, method, refundable_cents, ...debt, overdue: debt.due_on < today });
  }
  return owed.sort((one, other) => one.due_on.localeCompare(other.due_on));
}
