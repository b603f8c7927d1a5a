import type { LeagueKind } from '@drawsheet/rules';

export interface Dialect {
  closeWindow: string;
  divisionField: 'division' | 'division_kfl';
  /** The call that this kind's pages use to change a card. The server takes both from either. */
  cardUpdate: 'replaceCard' | 'amendCard';
}

/** Where the two kinds of league differ on the wire. */
export const DIALECTS: Record<LeagueKind, Dialect> = {
  cfl: { closeWindow: 'closePickWindow', divisionField: 'division', cardUpdate: 'replaceCard' },
  kfl: {
    closeWindow: 'closePickWindow_kfl',
    divisionField: 'division_kfl',
    cardUpdate: 'amendCard',
  },
};

export function pathInDialect(path: string, kind: LeagueKind): string {
  return path.replace('{kind}', kind).replace('{closeWindow}', DIALECTS[kind].closeWindow);
}
