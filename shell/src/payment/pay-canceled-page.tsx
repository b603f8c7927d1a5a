import { LinkButton } from '@drawsheet/shared-ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Outcome } from '../frame/outcome';

const actions = (
  <>
    <LinkButton to="/dashboard/new?step=2">Try again</LinkButton>
    <LinkButton variant="secondary" to="/dashboard">
      Go to your dashboard
    </LinkButton>
  </>
);

export default function PayCanceledPage(): ReactElement {
  return (
    <Outcome
      title="Payment canceled"
      icon={X}
      tone="warning"
      heading="PAYMENT CANCELED."
      actions={actions}
    >
      <p>SOME ERROR HAS OCCURRED IN THE PAYMENT PROCESS.</p>
    </Outcome>
  );
}
