import type { CallTable } from '../call';

const download = {
  method: 'GET',
  access: 'member',
  inLeague: true,
  raw: true,
  costly: true,
} as const;

export const exportCalls = {
  exportStandings: {
    ...download,
    path: '/{kind}/exports/standings/',
    summary: 'The standings as CSV',
  },
  exportResults: {
    ...download,
    path: '/{kind}/exports/results/',
    summary: 'Every match and its result as CSV',
  },
  exportCards: {
    ...download,
    path: '/{kind}/exports/cards/',
    summary: 'The cards of locked weeks as CSV',
  },
  exportGames: {
    ...download,
    path: '/{kind}/exports/games/',
    summary: 'The games as CSV, in a form that imports again',
  },
} as const satisfies CallTable;
