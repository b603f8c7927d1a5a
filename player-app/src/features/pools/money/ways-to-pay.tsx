import { CONFERENCE_MODE, pathOf, payLinks, POLICY, type PoolMoney } from '@drawsheet/contracts';
import { Button, formatMoney, Notice, PayButtons, useTicketForm } from '@drawsheet/shared-ui';
import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePool } from '../state/context';
import styles from './money.module.css';

function PayByCard({ cents }: { cents: number }): ReactElement {
  const { api, pool, user } = usePool();
  const { submit, busy, error } = useTicketForm(() =>
    api.createCheckoutTicket({ body: { league: pool.id } }),
  );
  return (
    <form
      method="post"
      action={`/api${pathOf('startCheckout', {}, { leagueName: pool.format, userId: user.user_id })}`}
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <input type="hidden" name="mode_league" value={CONFERENCE_MODE} />
      <input type="hidden" name="ticket" />
      {error && <Notice tone="danger">{error.message}</Notice>}
      <Button type="submit" icon={CreditCard} busy={busy}>
        Pay {formatMoney(cents)} by card
      </Button>
    </form>
  );
}

export function WaysToPay({ money }: { money: PoolMoney }): ReactElement {
  const { pool, user, definition } = usePool();
  const { own, takes_cards, payment_instructions: instructions } = money;
  if (own.is_pending)
    return <Notice>Your bank is still working on your payment. Do not pay again.</Notice>;
  const note = `${pool.title}, ${user.username}`;
  return (
    <>
      {takes_cards && <PayByCard cents={own.owed_cents} />}
      {takes_cards && definition.unit && !money.pay_later && !money.exit_bar && (
        <p className="muted">
          Finish within {POLICY.checkoutHoldMinutes} minutes, or what you have not paid for is
          freed.
        </p>
      )}
      {(instructions || !takes_cards) && (
        <>
          <p className={styles.instructions}>{instructions || 'Ask your manager how to pay.'}</p>
          <PayButtons links={payLinks(instructions, own.owed_cents, note)} />
          <p className="muted">
            Give your username, {user.username}. The payment shows here once a manager records it.
          </p>
        </>
      )}
    </>
  );
}
