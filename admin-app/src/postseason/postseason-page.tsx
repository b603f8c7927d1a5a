import type { ReactNode } from 'react';
import { DisciplinePanel } from '../discipline/discipline-panel';
import { PanelColumn } from '../layout/panel';
import { OvertimePanel } from '../overtime/overtime-panel';
import { NextRoundPanel } from './next-round-panel';
import { StopPanel } from './stop-panel';

export function PostseasonPage(): ReactNode {
  return (
    <PanelColumn>
      <NextRoundPanel />
      <OvertimePanel />
      <DisciplinePanel />
      <StopPanel />
    </PanelColumn>
  );
}
