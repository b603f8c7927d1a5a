import { z } from 'zod';
import { flag, optionalLine } from '../fields';
import type { SchemasFor } from '../fields';
import type { importCalls } from './calls';

export const importSchemas = {
  importGames: {
    query: z.object({ dry_run: flag.optional(), zone: optionalLine().optional() }),
    response: z.object({
      created: z.int(),
      updated: z.int(),
      unchanged: z.int(),
      skipped: z.int(),
      problems: z.array(z.object({ row: z.int(), message: z.string() })),
    }),
  },
} satisfies SchemasFor<typeof importCalls>;
