import type { CallTable } from '../call';
import { player } from '../league-access';

export const cardCalls = {
  pickForm: {
    ...player,
    method: 'GET',
    path: '/{kind}/picks/form/',
    summary: 'All that filling in your card needs',
  },
  cardsByUser: {
    ...player,
    method: 'GET',
    path: '/{kind}/picksbyuser/{userId}/',
    summary: 'Your card for a week, in a list of one or none',
  },
  createCard: {
    ...player,
    method: 'POST',
    path: '/{kind}/picks/',
    status: 201,
    summary: 'Save your card for the current week',
  },
  replaceCard: {
    ...player,
    method: 'PUT',
    path: '/{kind}/picks/{id}/',
    summary: 'Change your card. Fields left out keep their values',
  },
  amendCard: {
    ...player,
    method: 'PATCH',
    path: '/{kind}/picks/{id}/',
    summary: 'Change your card. Fields left out keep their values',
  },
} as const satisfies CallTable;
