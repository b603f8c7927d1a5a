import type { Offer } from '@drawsheet/contracts';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { Field, FieldRow } from '../forms/field';
import { NumberInput } from '../forms/number-input';
import { SaveForm } from '../forms/save-form';
import { Panel } from '../layout/panel';
import { useLeague } from '../league/league-context';
import { useSave } from '../requests/use-save';

/** The form holds cents, and shows dollars. */
const IN_DOLLARS = {
  getValueProps: (cents: number | null) => ({ value: cents === null ? null : cents / 100 }),
  normalize: (dollars: number | null) => (dollars === null ? null : Math.round(dollars * 100)),
};

export function OfferForm(): ReactNode {
  const { league, api } = useLeague();
  const save = useSave({ send: (body: Offer) => api.updateOffer({ body }), done: 'Prices saved' });
  const price = <NumberInput prefix="$" inputMode="decimal" precision={2} />;
  return (
    <Panel title="Prices and prizes">
      <SaveForm save={save} initial={league.offer}>
        <FieldRow>
          <Field
            name="conference_cents"
            label="Conference entry"
            missing="Price is required"
            extra="0 makes it free."
            {...IN_DOLLARS}
          >
            {price}
          </Field>
          {league.offer.independent_cents !== null && (
            <Field
              name="independent_cents"
              label="Independent entry"
              missing="Price is required"
              {...IN_DOLLARS}
            >
              {price}
            </Field>
          )}
        </FieldRow>
        <Field
          name="payment_instructions"
          label="Payment instructions"
          extra="How players pay you without a card."
        >
          <Input.TextArea rows={3} />
        </Field>
        <Field name="prizes" label="Prizes" extra="One a line. If empty, the site's prizes apply.">
          <Input.TextArea rows={3} />
        </Field>
        <Button type="primary" htmlType="submit" loading={save.isPending}>
          Save prices
        </Button>
      </SaveForm>
    </Panel>
  );
}
