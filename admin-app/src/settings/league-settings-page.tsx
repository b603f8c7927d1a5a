import type { ReactNode } from 'react';
import { PanelColumn } from '../layout/panel';
import { OfferForm } from './offer-form';
import { RulesForm } from './rules-form';

export function LeagueSettingsPage(): ReactNode {
  return (
    <PanelColumn>
      <RulesForm />
      <OfferForm />
    </PanelColumn>
  );
}
