import { z } from 'zod';
import { flag, id, idOf, line, notice, person, searchQuery } from '../fields';
import type { SchemasFor } from '../fields';
import type { conferenceCalls } from './calls';

export const conference = z.object({ id: z.int(), name: z.string(), players: z.int() });
export const division = conference.extend({ conference: z.int() });

export const player = person.extend({
  conference: z.int().nullable(),
  division: z.int().nullable(),
  mode_league: z.int(),
});

const conferenceFields = z.object({ name: line('name is required') });
const divisionFields = z.object({
  name: line('Name is required'),
  conference: idOf('Conference is required'),
});

export const conferenceSchemas = {
  listConferences: { response: z.array(conference) },
  createConference: { body: conferenceFields, response: conference },
  updateConference: { body: conferenceFields, response: conference },
  deleteConference: { response: notice },
  listDivisions: { response: z.array(division) },
  createDivision: { body: divisionFields, response: division },
  updateDivision: { body: divisionFields, response: division },
  deleteDivision: { response: notice },
  listPlayers: {
    query: searchQuery.extend({
      conference: id.optional(),
      division: id.optional(),
      unassigned: flag.optional(),
    }),
    response: z.array(player),
  },
  assignPlayers: {
    /** A division brings its conference. With neither, the players become independent. */
    body: z.object({
      users: z.array(id).min(1, 'Choose at least one player').max(10_000),
      conference: id.nullish(),
      division: id.nullish(),
    }),
    response: notice,
  },
  assignDivision: {
    query: z.object({ league: id.optional() }),
    body: z.object({ division: id.nullish(), division_kfl: id.nullish() }),
    response: person.extend({
      conference: z.int().nullable(),
      division: z.int().nullable().optional(),
      division_kfl: z.int().nullable().optional(),
    }),
  },
} satisfies SchemasFor<typeof conferenceCalls>;
