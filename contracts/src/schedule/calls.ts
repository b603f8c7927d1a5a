import type { CallTable } from '../call';
import { manager } from '../league-access';

const generate = {
  ...manager,
  path: '/{kind}/playermatches/post_matches/',
  summary: 'Pair every unlocked regular week that has no matches',
} as const;

export const scheduleCalls = {
  generateMatches: { ...generate, method: 'POST' },
  generateMatchesByGet: { ...generate, method: 'GET' },
  scheduleStatus: {
    ...manager,
    method: 'GET',
    path: '/{kind}/schedule/status/',
    summary: 'Whether the schedule needs making or remaking, and which rules it breaks',
  },
  previewSchedule: {
    ...manager,
    method: 'GET',
    path: '/{kind}/schedule/preview/',
    summary: 'A schedule that is not saved',
  },
  applySchedule: {
    ...manager,
    method: 'POST',
    path: '/{kind}/schedule/',
    summary: 'Save a previewed schedule; 409 if it would no longer come out the same',
  },
  listPairs: {
    access: 'member',
    inLeague: true,
    method: 'GET',
    path: '/{kind}/pairs/',
    summary: 'Named rivals and standing agreements',
  },
  createPair: {
    ...manager,
    method: 'POST',
    path: '/{kind}/pairs/',
    status: 201,
    summary: 'Name two rivals, or record a standing agreement',
  },
  deletePair: {
    ...manager,
    method: 'DELETE',
    path: '/{kind}/pairs/{id}/',
    summary: 'End a rivalry or a standing agreement',
  },
} as const satisfies CallTable;
