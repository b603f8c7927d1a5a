import type { CallTable } from '../call';

const managed = { access: 'superuser', inLeague: true } as const;

export const prizeCalls = {
  listPrizes: {
    ...managed,
    method: 'GET',
    path: '/{kind}/prizes/',
    summary: 'What each title pays, and the prizes won',
  },
  setPurse: {
    ...managed,
    method: 'PUT',
    path: '/{kind}/prizes/purse/',
    summary: 'Set what each title pays',
  },
  givePrize: {
    ...managed,
    method: 'POST',
    path: '/{kind}/prizes/',
    status: 201,
    summary: "Give a prize of the league's own, shared among its winners",
  },
  payPrize: {
    ...managed,
    method: 'POST',
    path: '/{kind}/prizes/{id}/payment/',
    summary: 'Record that a prize was paid',
  },
  takeBackPrize: {
    ...managed,
    method: 'DELETE',
    path: '/{kind}/prizes/{id}/',
    summary: 'Take back an unpaid prize that a manager gave',
  },
  listOwnPrizes: {
    method: 'GET',
    path: '/shared/prizes/',
    access: 'user',
    summary: 'The money that you have won',
  },
  claimPrize: {
    method: 'POST',
    path: '/shared/prizes/{id}/claim/',
    access: 'user',
    costly: true,
    summary: 'Claim a prize of yours',
  },
  listWinners: {
    method: 'GET',
    path: '/shared/winners/',
    access: 'public',
    paged: true,
    summary: 'The winners whose names are published, latest first',
  },
} as const satisfies CallTable;
