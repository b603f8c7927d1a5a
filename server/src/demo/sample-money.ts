import { createUser } from '../accounts/users';
import { hashPassword } from '../accounts/passwords';
import { CONFERENCE_MODE, priceOf } from '../entries/enter-player';
import { requestEntry } from '../entries/requests';
import { changeLeague } from '../leagues/change-league';
import { recentLeagues } from '../leagues/state/recent-leagues';
import { appendToLedger } from '../ledger/append';
import { claimRefund } from '../ledger/payments';
import { setPurse } from '../prizes/purse';
import { givePrize } from '../prizes/settle-prize';
import { certain } from '../refusal';
import type { Services } from '../services';
import { DAY } from '../time';
import { SAMPLE_PASSWORD } from './sample-players';
import type { Login } from './seed-demo';

const PURSE = { champion: 40_000, 'runner-up': 15_000, bowl: 2000 };

/**
 * Gives each league a purse, a shared prize, a refund to make and a payment to confirm. Returns the
 * login of someone who has yet to buy an entry.
 */
export async function addSampleMoney(services: Services): Promise<Login> {
  const passwordHash = await hashPassword(SAMPLE_PASSWORD);
  const signUp = (username: string, first_name: string): ReturnType<typeof createUser> => {
    const names = { username, first_name, last_name: 'Sample', email: `${username}@example.com` };
    const account = { ...names, birthdate: '1990-01-01', passwordHash };
    return createUser(services.db, account, services.clock());
  };
  const waiting = await signUp('waiting', 'Wren');

  for (const league of await recentLeagues(services)) {
    const cents = priceOf(league, CONFERENCE_MODE);
    await requestEntry(services, league, { user: waiting.id, mode: CONFERENCE_MODE, cents });
    await changeLeague({ services, league, caller: null }, async (change) => {
      const players = [...league.players.keys()].sort((one, other) => one - other);
      await setPurse(change, PURSE);
      await givePrize(
        { ...change, now: change.now - 8 * DAY },
        { name: 'Best week of the month', amount_cents: 1000, winners: players.slice(0, 3) },
      );
      const payment = await appendToLedger(change, {
        user_id: certain(players.at(-1), 'a sample player'),
        kind: 'payment',
        amount_cents: cents,
        note: 'A second payment for one entry',
      });
      await claimRefund(change, payment, 'duplicate');
    });
  }
  const { email } = await signUp('newcomer', 'Nico');
  return { role: 'Newcomer', email, password: SAMPLE_PASSWORD };
}
