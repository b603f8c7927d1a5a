import type { CallTable } from '../call';

export const accountCalls = {
  signUp: {
    method: 'POST',
    path: '/users/',
    access: 'public',
    status: 201,
    errorKey: 'bare',
    summary: 'Create an account',
  },
  setUp: {
    method: 'POST',
    path: '/setup/',
    access: 'public',
    status: 201,
    summary: 'Create the first superuser from the one-time link',
  },
  logIn: { method: 'POST', path: '/login/', access: 'public', summary: 'Sign in' },
  refreshTokens: {
    method: 'POST',
    path: '/token/refresh/',
    access: 'public',
    summary: 'Trade a refresh token for a new pair',
  },
  logOut: {
    method: 'POST',
    path: '/logout/',
    access: 'public',
    summary: 'End the sign-in that a refresh token belongs to',
  },
  requestPasswordReset: {
    method: 'POST',
    path: '/request-reset-email/',
    access: 'public',
    errorKey: 'error',
    summary: 'Ask for a reset link',
  },
  completePasswordReset: {
    method: 'PATCH',
    path: '/password-reset-complete/',
    access: 'public',
    errorKey: 'detail',
    summary: 'Set a password from a reset link',
  },
  issueResetLink: {
    method: 'POST',
    path: '/users/{id}/reset-link/',
    access: 'superuser',
    status: 201,
    summary: 'Issue a logged, single-use reset link',
  },
  changePassword: {
    method: 'POST',
    path: '/users/{userId}/password/',
    access: 'user',
    summary: 'Change your password and end your other sign-ins',
  },
  updateProfile: {
    method: 'PUT',
    path: '/users/{userId}/profile/',
    access: 'user',
    costly: true,
    summary: 'Change your name, username or email',
  },
  listUsers: {
    method: 'GET',
    path: '/shared/users/',
    access: 'user',
    paged: true,
    summary: 'Every user for a superuser; else only yourself',
  },
  getUser: {
    method: 'GET',
    path: '/shared/users/{id}/',
    access: 'user',
    summary: 'Your own record, or any for a superuser',
  },
} as const satisfies CallTable;
