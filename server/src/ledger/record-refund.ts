import { mention } from '../accounts/mentions';
import { writeLog } from '../audit/write-log';
import { giveUpEntry } from '../entries/give-up-entry';
import type { LeagueChange } from '../leagues/change-league';
import { queueMail } from '../mail/queue-mail';
import { appendToLedger } from './append';
import { dollars } from './dollars';
import { paymentsWhere } from './payments';
import type { Payment } from './payments';
import { seasonEndedAt } from './refund-policy';

/** If the player paid twice and the first payment went back, the second now holds the entry. */
async function releaseEntry(change: LeagueChange, { league_id, user_id }: Payment): Promise<void> {
  const spare = (await paymentsWhere(change.db, { league_id, user_id })).find(
    ({ claim, left_cents }) => claim === 'duplicate' && left_cents > 0,
  );
  if (spare)
    await change.db.deleteFrom('refund_claims').where('payment_id', '=', spare.id).execute();
  else if (seasonEndedAt(change.league) === null) await giveUpEntry(change, user_id);
}

/** Writes down money that has gone back. A part leaves the entry standing; the whole ends it. */
export async function recordRefund(
  change: LeagueChange,
  payment: Payment,
  cents: number,
  note: string,
): Promise<void> {
  const { id, user_id, reference } = payment;
  await appendToLedger(change, {
    user_id,
    kind: 'refund',
    amount_cents: -cents,
    payment_id: id,
    reference,
    note,
  });
  const name = mention(user_id);
  await writeLog(change, 'payment.refund', `Refunded ${dollars(cents)} to ${name}: ${note}`);
  await queueMail(change, [
    {
      kind: 'receipt',
      to: user_id,
      subject: `${change.league.title}: your refund`,
      paragraphs: [
        `We refunded ${dollars(cents)} of your payment of ${dollars(payment.amount_cents)} (receipt no. ${id}).`,
        ...(reference ? ['Your bank may take some days to show it.'] : []),
      ],
    },
  ]);
  if (cents === payment.left_cents && payment.claim === null) await releaseEntry(change, payment);
}
