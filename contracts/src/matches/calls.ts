import type { CallTable } from '../call';
import { manager, member } from '../league-access';

export const matchCalls = {
  listMatches: {
    ...member,
    method: 'GET',
    path: '/{kind}/playermatches/',
    paged: true,
    summary: "The league's matches by week",
  },
  createMatch: {
    ...manager,
    method: 'POST',
    path: '/{kind}/playermatches/',
    status: 201,
    summary: 'Pair two players by hand',
  },
  updateMatch: {
    ...manager,
    method: 'PUT',
    path: '/{kind}/playermatches/{id}/',
    summary: 'Change a match in a week that has not locked',
  },
  deleteMatch: {
    ...manager,
    method: 'DELETE',
    path: '/{kind}/playermatches/{id}/',
    summary: 'Delete a match in a week that has not locked',
  },
  currentMatch: {
    ...member,
    method: 'GET',
    path: '/{kind}/currentmatchuser/{userId}/',
    errorKey: 'error',
    summary: 'Your match; 404 with the code bye or unpaired if you have none',
  },
  matchup: {
    ...member,
    method: 'GET',
    path: '/{kind}/moreinfopicks/{id}/',
    summary: 'A match pick by pick, once its week has locked',
  },
  pastMatchup: {
    ...member,
    method: 'GET',
    path: '/{kind}/infomatchhistory/{id}/',
    summary: 'The same as moreinfopicks',
  },
} as const satisfies CallTable;
