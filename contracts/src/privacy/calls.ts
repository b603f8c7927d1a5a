import type { CallTable } from '../call';

export const privacyCalls = {
  downloadOwnData: {
    method: 'GET',
    path: '/users/{userId}/data/',
    access: 'user',
    raw: true,
    costly: true,
    summary: 'Everything stored about you, as a JSON file',
  },
  closeAccount: {
    method: 'POST',
    path: '/users/{userId}/close/',
    access: 'user',
    summary: 'Close your account. Results stay, without your name',
  },
} as const satisfies CallTable;
