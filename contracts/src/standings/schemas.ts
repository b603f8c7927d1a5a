import { EXITS } from '@drawsheet/rules';
import { z } from 'zod';
import { person, weekQuery } from '../fields';
import type { SchemasFor } from '../fields';
import { scoredPick } from '../matches/schemas';
import { team } from '../teams/schemas';
import type { standingCalls } from './calls';
import { RANKING_ORDERS } from './orders';

/** Level players share a rank. */
const ranked = person.extend({ user: z.int(), rank: z.int() });

export const rankingRow = ranked.extend({
  total_points: z.int(),
  total_wins: z.int(),
  total_losses: z.int(),
  division_wins: z.int(),
  division_losses: z.int(),
});

const teamName = z.string().nullable();

export const leaderboardRow = ranked.extend({
  match: z.int(),
  score: z.int(),
  forfeit: z.boolean(),
  top_picks: z.array(scoredPick.pick({ team: true, state: true })),
  defensive_team: team.nullable(),
  pick1: teamName,
  pick2: teamName,
  pick3: teamName,
  defensive_pick: teamName,
});

/** Here no two players share a rank: `reason` says why, and `tied` that it took a tiebreak. */
const standingsRow = rankingRow.extend({
  conference_wins: z.int(),
  conference_losses: z.int(),
  /** Null until published. */
  rating: z.int().nullable(),
  tied: z.boolean(),
  reason: z.string(),
  exit: z.enum(EXITS).nullable(),
});

const group = z.object({ id: z.int(), name: z.string(), members: z.array(standingsRow) });

export const standingSchemas = {
  weeklyScores: { query: weekQuery, response: z.array(leaderboardRow) },
  totalScores: {
    query: z.object({ order: z.enum(RANKING_ORDERS).optional() }),
    response: z.array(rankingRow),
  },
  ratings: {
    response: z.array(standingsRow.extend({ byes: z.int(), conference: z.string().nullable() })),
  },
  /** A conference's own `members` are those in no division. Independents come last, with id 0. */
  standings: { response: z.array(group.extend({ divisions: z.array(group) })) },
} satisfies SchemasFor<typeof standingCalls>;
