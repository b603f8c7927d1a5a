import type { CallTable } from '../call';

export const teamCalls = {
  listTeams: {
    method: 'GET',
    path: '/{kind}/teams/',
    access: 'user',
    paged: true,
    summary: 'Teams by name',
  },
  createTeam: {
    method: 'POST',
    path: '/{kind}/teams/',
    access: 'superuser',
    status: 201,
    summary: 'Create a team',
  },
  updateTeam: {
    method: 'PUT',
    path: '/{kind}/teams/{id}/',
    access: 'superuser',
    summary: 'Change a team, in every season',
  },
} as const satisfies CallTable;
