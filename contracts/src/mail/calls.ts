import type { CallTable } from '../call';

export const mailCalls = {
  getMailPreferences: {
    method: 'GET',
    path: '/shared/mail/preferences/',
    access: 'user',
    summary: 'Which optional mail you get',
  },
  setMailPreferences: {
    method: 'PATCH',
    path: '/shared/mail/preferences/',
    access: 'user',
    summary: 'Turn kinds of optional mail on or off',
  },
  unsubscribe: {
    method: 'POST',
    path: '/shared/mail/unsubscribe/{token}/',
    access: 'public',
    // Mail programs post a form of either encoding, which says nothing that we need.
    upload: true,
    summary: 'Turn off one kind of mail, in one click (RFC 8058)',
  },
  openUnsubscribePage: {
    method: 'GET',
    path: '/shared/mail/unsubscribe/{token}/',
    access: 'public',
    status: 303,
    raw: true,
    summary: 'Go to the page that unsubscribes. It changes nothing, since scanners follow links',
  },
  mailStatus: {
    method: 'GET',
    path: '/shared/mail/status/',
    access: 'superuser',
    summary: 'Whether mail is set up, and how much is waiting or failing',
  },
  listWaitingMail: {
    method: 'GET',
    path: '/shared/mail/waiting/',
    access: 'superuser',
    paged: true,
    summary: 'Unsent messages, resets first: recipient and kind, never a body or a link',
  },
  retryMail: {
    method: 'POST',
    path: '/shared/mail/retry/',
    access: 'superuser',
    summary: 'Try every failing message again now',
  },
  discardMail: {
    method: 'DELETE',
    path: '/shared/mail/waiting/{id}/',
    access: 'superuser',
    summary: 'Give up on an unsent message',
  },
} as const satisfies CallTable;
