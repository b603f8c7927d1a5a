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
  mergeTeams: {
    method: 'POST',
    path: '/{kind}/teams/{id}/merge/',
    access: 'superuser',
    summary: "Give a team's games, picks and names to another, and delete it",
  },
  listTeamAliases: {
    method: 'GET',
    path: '/{kind}/team-aliases/',
    access: 'superuser',
    paged: true,
    summary: 'The other names that teams have had or been given',
  },
  deleteTeamAlias: {
    method: 'DELETE',
    path: '/{kind}/team-aliases/{id}/',
    access: 'superuser',
    summary: "Forget one of a team's other names",
  },
} as const satisfies CallTable;
