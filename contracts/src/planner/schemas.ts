import { z } from 'zod';
import { reuse } from '../cards/schemas';
import { weekQuery } from '../fields';
import type { SchemasFor } from '../fields';
import { game } from '../games/schemas';
import { team } from '../teams/schemas';
import type { plannerCalls } from './calls';

const plannerWeek = z.object({
  week: z.int(),
  /** `off` is a week that owes no card: a bye, no contest, or one after the player has left. */
  state: z.enum(['played', 'ahead', 'off']),
  /** A `likely` sheet has the types that would be proposed. An `unknown` one has too few games for that. */
  sheet: z.enum(['published', 'likely', 'unknown']),
  /** On the sheet or not. */
  games: z.array(game),
  /** Your own. Slots are numbered from 1. */
  card: z
    .object({
      picks: z.array(z.object({ game: z.int(), team: z.int() })),
      flex: z.int().nullable(),
      dead: z.array(z.int()),
    })
    .nullable(),
});

export const plannerSchemas = {
  planner: {
    /** Any week of the half. Without it, the next regular week to lock, else the last. */
    query: weekQuery,
    response: z.object({
      teams: z.array(team),
      /** What the half's locked weeks have spent. Null once no week is ahead. */
      reuse: reuse.nullable(),
      weeks: z.array(plannerWeek),
    }),
  },
} satisfies SchemasFor<typeof plannerCalls>;
