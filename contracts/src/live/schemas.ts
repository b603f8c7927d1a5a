import { z } from 'zod';
import { feedFreshness } from '../feed/schemas';
import { flag, optionalLine } from '../fields';
import type { SchemasFor } from '../fields';
import { game } from '../games/schemas';
import { match, matchSchemas } from '../matches/schemas';
import { outlookSchemas } from '../outlook/schemas';
import { overtimeSchemas } from '../overtime/schemas';
import { standing } from '../pools/schemas';
import { postseasonSchemas } from '../postseason/schemas';
import { leaderboardRow } from '../standings/schemas';
import type { liveCalls } from './calls';

/** The data of one event. Every member gets the same, but for `own` and `own_entries`. */
const leagueEvent = z.object({
  version: z.int(),
  /** What else differs since the last event. `scores` are those of games still in play. */
  changed: z.enum(['nothing', 'scores', 'anything']),
  /** The current week's sheet, unless nothing has changed. */
  games: z.array(game).optional(),
  feed: feedFreshness,
  /** Every open page hears at once. Each should wait a random part of this before it reloads. */
  spread_ms: z.int(),
  /**
   * There if the play of this week's games is all that has changed: kickoffs, points and final
   * scores. It lists the games that have just ended.
   */
  finals: z.array(z.int()).optional(),
  /** With `finals`, in a locked head-to-head week: the leaderboard's first rows. */
  leaders: z.array(leaderboardRow).optional(),
  /** A match has ended, so the standings may have moved. In a pool: a round has, so prizes may be won. */
  settled: z.boolean().optional(),
  /** With `leaders`, for a player: their match and their record. */
  own: z.object({ match: match.nullable(), wins: z.int(), losses: z.int() }).optional(),
  /** With `finals`, in a pool: the first rows of its standings. */
  top_entries: z.array(standing).optional(),
  current_round: z.int().nullable().optional(),
  /** With `top_entries`: what some calls of the pool's format now answer, by the call's name. */
  answers: z.record(z.string(), z.unknown()).optional(),
  /** Where the member's own entries stand, if that and `current_round` are all that its record lacks. */
  own_entries: z.array(z.object({ standing, position: z.int() })).optional(),
});

export const liveSchemas = {
  leagueEvents: {
    /** The id of the last event received, for a client that cannot send `Last-Event-ID`. */
    query: z.object({ after: optionalLine().optional() }),
    response: leagueEvent,
  },
  liveMatch: {
    query: z.object({ outlook: flag.optional() }),
    response: z.object({
      matchup: matchSchemas.matchup.response,
      /** If it was asked for, and the match is locked. */
      outlook: outlookSchemas.outlook.response.nullable(),
      /** The caller's own, whoever's match it is. */
      overtime: overtimeSchemas.myOvertime.response,
      notices: postseasonSchemas.seasonNotices.response,
    }),
  },
  fastForward: { response: z.object({ phase: z.enum(['open', 'playing', 'played', 'over']) }) },
} satisfies SchemasFor<typeof liveCalls>;
