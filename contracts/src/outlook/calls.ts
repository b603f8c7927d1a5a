import type { CallTable } from '../call';

export const outlookCalls = {
  outlook: {
    access: 'member',
    inLeague: true,
    method: 'GET',
    path: '/{kind}/playermatches/{id}/outlook/',
    summary: 'What each player needs to win a locked match',
  },
} as const satisfies CallTable;
