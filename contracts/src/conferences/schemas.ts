import { z } from 'zod';
import { flag, id, idOf, line, notice, person, searchQuery } from '../fields';
import type { SchemasFor } from '../fields';
import type { conferenceCalls } from './calls';

const group = z.object({ id: z.int(), name: z.string(), players: z.int() });
export const conference = group.extend({ commissioner: person.nullable() });
export const division = group.extend({ conference: z.int() });

export const player = person.extend({
  conference: z.int().nullable(),
  division: z.int().nullable(),
  mode_league: z.int(),
  /** False once withdrawn, suspended or dismissed. */
  playing: z.boolean(),
});

const place = z.object({
  conference: z.int().nullable(),
  division: z.int().nullable(),
  /** The last day to choose. Null where the manager places everyone. */
  decision_date: z.string().nullable(),
  /** Why you cannot choose, or null while you can. */
  choice_closed: z.string().nullable(),
  is_commissioner: z.boolean(),
  /** Why you, as commissioner, can no longer change the divisions. */
  split_closed: z.string().nullable(),
});

const split = z.object({
  name: line('Give each division a name'),
  members: z.array(id).min(1, 'Give each division a member').max(10_000),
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
  appointCommissioner: { body: z.object({ user: id.nullable() }), response: conference },
  splitConference: {
    /** An empty list leaves the conference without divisions. */
    body: z.object({ divisions: z.array(split).max(100) }),
    response: z.array(division),
  },
  getPlace: { response: place },
  /** Null is independence. */
  choosePlace: { body: z.object({ conference: id.nullable() }), response: place },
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
