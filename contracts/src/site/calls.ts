import type { CallTable } from '../call';

export const siteCalls = {
  health: {
    method: 'GET',
    path: '/health/',
    access: 'public',
    summary: 'Answers 200 when the server is ready',
  },
  getSite: {
    method: 'GET',
    path: '/shared/site/',
    access: 'public',
    summary: "The operator's name and contact address, and the prizes",
  },
  updateSite: {
    method: 'PUT',
    path: '/shared/site/',
    access: 'superuser',
    summary: 'Change the site settings',
  },
  sendContactMessage: {
    method: 'POST',
    path: '/shared/contact/',
    access: 'public',
    status: 201,
    summary: 'Write to the managers',
  },
  listContactMessages: {
    method: 'GET',
    path: '/shared/contact/',
    access: 'superuser',
    paged: true,
    summary: 'Messages to the managers, unhandled first',
  },
  markContactMessage: {
    method: 'PATCH',
    path: '/shared/contact/{id}/',
    access: 'superuser',
    summary: 'Mark a message handled or not',
  },
} as const satisfies CallTable;
