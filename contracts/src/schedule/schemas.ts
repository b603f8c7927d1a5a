import { z } from 'zod';
import { notice } from '../fields';
import type { SchemasFor } from '../fields';
import type { scheduleCalls } from './calls';

const generated = { response: notice.extend({ warnings: z.array(z.string()) }) };

export const scheduleSchemas = {
  generateMatches: generated,
  generateMatchesByGet: generated,
} satisfies SchemasFor<typeof scheduleCalls>;
