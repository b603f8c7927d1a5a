import type { CallTable } from '../call';

export const entryCalls = {
  listPacks: {
    method: 'GET',
    path: '/shared/get_active_league_packs/{userId}/',
    access: 'user',
    summary: 'Your leagues, or one item with a message',
  },
  recordPayment: {
    method: 'POST',
    path: '/shared/payment/active/',
    access: 'superuser',
    status: 201,
    summary: 'Enter a user in a league by manual payment',
  },
  listPaidUsers: {
    method: 'POST',
    path: '/shared/payment/filter/',
    access: 'superuser',
    paged: true,
    summary: "A league's paid users",
  },
} as const satisfies CallTable;
