import type { CallTable } from '../call';

const link = { path: '/shared/calendar-link/', access: 'user' } as const;

export const calendarCalls = {
  getCalendarLink: { ...link, method: 'GET', summary: 'When your calendar link was made' },
  createCalendarLink: {
    ...link,
    method: 'POST',
    status: 201,
    summary: 'Make a calendar link, which stops the one before',
  },
  deleteCalendarLink: { ...link, method: 'DELETE', summary: 'Stop your calendar link' },
  calendarFeed: {
    method: 'GET',
    path: '/shared/calendar/{token}/drawsheet.ics',
    access: 'public',
    raw: true,
    summary: 'Deadlines and opponents, as iCalendar',
  },
} as const satisfies CallTable;
