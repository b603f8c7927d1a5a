import { z } from 'zod';
import { flag, idOf, line, notice, optionalLine, searchQuery } from '../fields';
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
  mergeTeams: {
    query: z.object({ dry_run: flag.optional() }),
    body: z.object({ into: idOf('Choose the team to keep') }),
    response: z.object({ team, games: z.int(), warnings: z.array(z.string()) }),
  },
  listTeamAliases: {
    query: searchQuery,
    response: z.array(z.object({ id: z.int(), name: z.string(), team: z.string() })),
  },
  deleteTeamAlias: { response: notice },
} satisfies SchemasFor<typeof teamCalls>;
