import type { CallTable } from '../call';
import { manager } from '../league-access';

export const disciplineCalls = {
  listDiscipline: {
    ...manager,
    method: 'GET',
    path: '/{kind}/discipline/',
    summary: 'The players who are fined, suspended, withdrawn or dismissed',
  },
  setDiscipline: {
    ...manager,
    method: 'PUT',
    path: '/{kind}/discipline/{userId}/',
    summary: 'Fine, suspend or withdraw a player, or undo that. Fields left out keep their values',
  },
} as const satisfies CallTable;
