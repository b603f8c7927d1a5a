import type { CallTable } from '../call';

const manager = { access: 'superuser', inLeague: true } as const;
const generate = {
  ...manager,
  path: '/{kind}/playermatches/post_matches/',
  summary: 'Pair every unlocked regular week that has no matches',
} as const;

export const scheduleCalls = {
  generateMatches: { ...generate, method: 'POST' },
  generateMatchesByGet: { ...generate, method: 'GET' },
} as const satisfies CallTable;
