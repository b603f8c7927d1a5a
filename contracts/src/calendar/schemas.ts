import { z } from 'zod';
import { instant, notice } from '../fields';
import type { SchemasFor } from '../fields';
import type { calendarCalls } from './calls';

export const calendarSchemas = {
  getCalendarLink: { response: z.object({ created_at: instant.nullable() }) },
  /** The only time that the link is shown: the server keeps just its hash. */
  createCalendarLink: { response: z.object({ url: z.string() }) },
  deleteCalendarLink: { response: notice },
  calendarFeed: { response: z.string() },
} satisfies SchemasFor<typeof calendarCalls>;
