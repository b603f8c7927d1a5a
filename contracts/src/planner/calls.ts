import type { CallTable } from '../call';

export const plannerCalls = {
  planner: {
    access: 'player',
    inLeague: true,
    method: 'GET',
    path: '/{kind}/picks/planner/',
    summary: 'Your half week by week, where teams can be used once in each',
  },
} as const satisfies CallTable;
