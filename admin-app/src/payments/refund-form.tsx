import type { Body, Item } from '@drawsheet/contracts';
import { formatMoney, fullName } from '@drawsheet/shared-ui';
import { Input } from 'antd';
import type { ReactNode } from 'react';
import { DialogButton } from '../dialogs/dialog-button';
import { FormModal } from '../dialogs/form-modal';
import { Field } from '../forms/field';
import { siteApi } from '../requests/site-api';
import { useSave } from '../requests/use-save';
import { DollarsField } from './dollars-field';

interface Props {
  payment: Pick<Item<'listLedger'>, 'id' | 'player' | 'method' | 'refundable_cents'>;
  /** Why it is owed, if it is. An owed payment holds no entry to lose. */
  owedFor?: string;
}

function RefundForm({ payment, owedFor }: Props): ReactNode {
  const { id, player, method, refundable_cents } = payment;
  const save = useSave({
    send: (body: Body<'refundPayment'>) => siteApi.refundPayment({ id, body }),
    done: ({ message }) => message,
  });
  const byCard = method === 'card';
  return (
    <FormModal
      title={`Refund ${fullName(player)}`}
      action={byCard ? 'Refund the card' : 'Record the refund'}
      save={save}
      initial={{ amount_cents: refundable_cents, reason: owedFor }}
    >
      <p>
        {byCard
          ? 'The money goes back to the card now.'
          : 'Pay the money back yourself, then record it here.'}{' '}
        This cannot be undone.
      </p>
      <DollarsField
        name="amount_cents"
        label="Amount"
        missing="Amount is required"
        extra={!owedFor && `Refunding all ${formatMoney(refundable_cents)} ends the entry.`}
      />
      <Field name="reason" label="Reason" missing="Give a reason">
        <Input />
      </Field>
    </FormModal>
  );
}

export function RefundButton(props: Props): ReactNode {
  const label = `Refund ${fullName(props.payment.player)}`;
  return (
    <DialogButton aria-label={label} dialog={<RefundForm {...props} />}>
      Refund
    </DialogButton>
  );
}
