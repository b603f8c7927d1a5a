import { LinkButton } from '@drawsheet/shared-ui';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { Outcome } from '../frame/outcome';

export default function PaySuccessPage(): ReactElement {
  return (
    <Outcome
      title="Payment success"
      icon={Check}
      heading="PAYMENT SUCCESS."
      actions={<LinkButton to="/dashboard">Go to your dashboard</LinkButton>}
    >
      <p>the payment has been registered successfully.</p>
    </Outcome>
  );
}
