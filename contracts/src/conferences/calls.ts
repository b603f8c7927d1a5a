import type { CallTable } from '../call';
import { manager, member, player } from '../league-access';

export const conferenceCalls = {
  listConferences: {
    ...member,
    method: 'GET',
    path: '/{kind}/conferences/',
    summary: 'Conferences by name',
  },
  createConference: {
    ...manager,
    method: 'POST',
    path: '/{kind}/conferences/',
    status: 201,
    summary: 'Create a conference',
  },
  updateConference: {
    ...manager,
    method: 'PUT',
    path: '/{kind}/conferences/{id}/',
    summary: 'Change a conference',
  },
  deleteConference: {
    ...manager,
    method: 'DELETE',
    path: '/{kind}/conferences/{id}/',
    summary: 'Delete a conference that has no members',
  },
  appointCommissioner: {
    ...manager,
    method: 'PUT',
    path: '/{kind}/conferences/{id}/commissioner/',
    summary: 'Make a member the commissioner, or nobody',
  },
  splitConference: {
    ...member,
    method: 'PUT',
    path: '/{kind}/conferences/{id}/divisions/',
    costly: true,
    summary: "Replace a conference's divisions, as its commissioner or a manager",
  },
  getPlace: {
    ...player,
    method: 'GET',
    path: '/{kind}/place/',
    summary: 'Your conference and division, and what you may change',
  },
  choosePlace: {
    ...player,
    method: 'PUT',
    path: '/{kind}/place/',
    costly: true,
    summary: 'Choose a conference or independence, until the decision date',
  },
  listDivisions: {
    ...member,
    method: 'GET',
    path: '/{kind}/divisions/',
    summary: 'Divisions by name',
  },
  createDivision: {
    ...manager,
    method: 'POST',
    path: '/{kind}/divisions/',
    status: 201,
    summary: 'Create a division',
  },
  updateDivision: {
    ...manager,
    method: 'PUT',
    path: '/{kind}/divisions/{id}/',
    summary: 'Rename a division, or move it with its members',
  },
  deleteDivision: {
    ...manager,
    method: 'DELETE',
    path: '/{kind}/divisions/{id}/',
    summary: 'Delete a division that has no members',
  },
  listPlayers: {
    ...member,
    method: 'GET',
    path: '/{kind}/players/',
    paged: true,
    summary: "The league's players by name",
  },
  assignPlayers: {
    ...manager,
    method: 'POST',
    path: '/{kind}/players/assign/',
    summary: 'Put many players in a division or a conference',
  },
  assignDivision: {
    method: 'PATCH',
    path: '/users/{id}/',
    access: 'superuser',
    summary: 'Put one player in a division',
  },
} as const satisfies CallTable;
