import type { CallTable } from '../call';

export const importCalls = {
  importGames: {
    method: 'POST',
    path: '/{kind}/games/import/',
    access: 'superuser',
    inLeague: true,
    upload: true,
    summary: 'Import games and results from a file',
  },
} as const satisfies CallTable;
