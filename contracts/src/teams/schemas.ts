import { z } from 'zod';
import { line, optionalLine, searchQuery } from '../fields';
import type { SchemasFor } from '../fields';
import type { teamCalls } from './calls';

export const team = z.object({
  id: z.int(),
  name: z.string(),
  acronym: z.string().nullable(),
  /** `#rrggbb` */
  color: z.string().nullable(),
});

const teamFields = z.object({
  name: line('Name is required'),
  acronym: optionalLine(12).nullish(),
  color: z
    .string()
    .regex(/^#[\da-f]{6}$/i, 'Use a colour, as #rrggbb')
    .nullish(),
});

export const teamSchemas = {
  listTeams: { query: searchQuery, response: z.array(team) },
  createTeam: { body: teamFields, response: team },
  updateTeam: { body: teamFields, response: team },
} satisfies SchemasFor<typeof teamCalls>;
