import { z } from 'zod';
import { feedFreshness } from '../feed/schemas';
import { optionalLine } from '../fields';
import type { SchemasFor } from '../fields';
import { game } from '../games/schemas';
import type { liveCalls } from './calls';

/** The data of one event. Every member gets the same. */
const leagueEvent = z.object({
  version: z.int(),
  /** What else differs since the last event. `scores` are those of games still in play. */
  changed: z.enum(['nothing', 'scores', 'anything']),
  /** The current week's sheet, unless nothing has changed. */
  games: z.array(game).optional(),
  feed: feedFreshness,
});

export const liveSchemas = {
  leagueEvents: {
    /** The id of the last event received, for a client that cannot send `Last-Event-ID`. */
    query: z.object({ after: optionalLine().optional() }),
    response: leagueEvent,
  },
  fastForward: { response: z.object({ phase: z.enum(['open', 'playing', 'played', 'over']) }) },
} satisfies SchemasFor<typeof liveCalls>;
