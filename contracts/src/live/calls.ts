import type { CallTable } from '../call';

export const liveCalls = {
  leagueEvents: {
    method: 'GET',
    path: '/{kind}/live/',
    access: 'member',
    inLeague: true,
    raw: true,
    summary: 'Server-sent events: a greeting, then the current sheet whenever the league changes',
  },
  fastForward: {
    method: 'POST',
    path: '/{kind}/fast-forward/',
    access: 'member',
    inLeague: true,
    demo: true,
    summary: 'Move the sample seasons on by one step',
  },
} as const satisfies CallTable;
