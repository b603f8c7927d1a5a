import { z } from 'zod';
import { line, person } from '../fields';
import type { SchemasFor } from '../fields';
import type { disciplineCalls } from './calls';

const discipline = person.extend({
  fined: z.boolean(),
  suspended: z.boolean(),
  /** Week numbers. */
  withdrawn_from: z.int().nullable(),
  dismissed_in: z.int().nullable(),
});

export const disciplineSchemas = {
  listDiscipline: { response: z.array(discipline) },
  setDiscipline: {
    body: z.object({
      fined: z.boolean().optional(),
      suspended: z.boolean().optional(),
      /** From the first week that has not locked. */
      withdrawn: z.boolean().optional(),
      /** Goes into the log that players can read. */
      reason: line('Reason is required', 300),
    }),
    response: discipline.extend({ warnings: z.array(z.string()) }),
  },
} satisfies SchemasFor<typeof disciplineCalls>;
