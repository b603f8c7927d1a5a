import type { ComponentProps, ReactNode } from 'react';
import { Field } from '../forms/field';
import { NumberInput } from '../forms/number-input';

const shown = (cents?: number | null): { value: number | null } => ({
  value: typeof cents === 'number' ? cents / 100 : null,
});

const held = (dollars: number | null): number | null =>
  dollars === null ? null : Math.round(dollars * 100);

/** A field that holds cents, and shows dollars. */
export function DollarsField(props: ComponentProps<typeof Field>): ReactNode {
  return (
    <Field {...props} getValueProps={shown} normalize={held}>
      <NumberInput prefix="$" inputMode="decimal" precision={2} />
    </Field>
  );
}
