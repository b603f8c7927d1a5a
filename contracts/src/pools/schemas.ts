import { z } from 'zod';
import {
  aroundQuery,
  cents,
  instant,
  line,
  MAX_INTEGER,
  optionalLine,
  paragraphs,
  person,
  weekNumber,
  wholeNumber,
} from '../fields';
import type { SchemasFor } from '../fields';
import { leagueDetail } from '../leagues/schemas';
import type { poolCalls } from './calls';
import { POOL_SPORTS } from './sports';

// A format adds its own fields to each loose object here, and checks those that come in.

const settings = z.looseObject({});

export const roundQuery = z.object({ round: weekNumber.optional() });

const round = z.object({
  round: z.int(),
  date_start: z.string(),
  date_end: z.string(),
  games: z.int(),
  /** Null while it has no games. */
  first_lock: instant.nullable(),
  /** The first that is still to come. */
  next_lock: instant.nullable(),
});

const entry = z.object({
  id: z.int(),
  name: z.string(),
  user: person,
  /** In a pool that is paid for first: it can save no pick, and is not in the standings. */
  awaits_payment: z.boolean(),
});

const savedPicks = z.looseObject({
  round: z.int(),
  version: z.int(),
  saved_at: instant,
  /** The SHA-256 of the salted picks. */
  receipt: z.string(),
});

export const standing = z.looseObject({
  entry: z.int(),
  name: z.string(),
  user: z.int(),
  rank: z.int(),
});

/** What an entry has yet to pick before its next lock. */
const due = z.object({ round: z.int(), locks_at: instant, summary: z.string() });

export const pool = z.looseObject({
  ...leagueDetail.shape,
  sport: z.enum(POOL_SPORTS),
  settings,
  time_zone: z.string(),
  price_cents: z.int(),
  now: instant,
  /** As in the live events. */
  version: z.int(),
  is_stopped: z.boolean(),
  picks_are_public: z.boolean(),
  rounds: z.array(round),
  /** The first with a game that is undecided, else the last. */
  current_round: z.int().nullable(),
  entry_limit: z.int(),
  /** Why no entry can be taken now, if so. */
  entry_bar: z.string().nullable(),
  entry_count: z.int(),
  is_manager: z.boolean(),
  /** `position` is its offset in the standings. */
  own_entries: z.array(
    entry.extend({
      standing: standing.nullable(),
      position: z.int(),
      due: due.nullable(),
      can_withdraw: z.boolean(),
    }),
  ),
});

export const poolSchemas = {
  listPoolFormats: {
    response: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        tagline: z.string(),
        steps: z.array(z.string()),
      }),
    ),
  },
  createPool: {
    body: z.looseObject({
      format: line('Choose a format'),
      title: line('Give the pool a name'),
      sport: z.enum(POOL_SPORTS, 'Choose college or pro'),
      price_cents: cents.optional(),
      payment_instructions: paragraphs.optional(),
      pay_later: z.boolean().optional(),
      /** Only a superuser can put a pool on sale to the whole site, with `false`. */
      private: z.boolean().optional(),
      settings: settings.optional(),
    }),
    response: pool.extend({ join_code: z.string(), join_url: z.string() }),
  },
  getPool: { response: pool },
  updatePoolSettings: { body: settings, response: pool },
  createEntry: { body: z.object({ name: optionalLine().optional() }), response: entry },
  getEntry: {
    query: roundQuery,
    response: entry.extend({
      /** One for each round that has picks. Of another's, only `round` and what has locked. */
      picks: z.array(
        savedPicks.partial().extend({ round: z.int(), hidden: z.literal(true).optional() }),
      ),
    }),
  },
  renameEntry: { body: z.object({ name: optionalLine() }), response: entry },
  savePicks: {
    /** `version` is the one that the picks were read at, or 0 if there were none. */
    body: z.looseObject({ version: wholeNumber(0, MAX_INTEGER).optional() }),
    response: savedPicks,
  },
  poolStandings: {
    /** `around` is an entry. */
    query: roundQuery.extend(aroundQuery.shape),
    response: z.array(standing.extend({ position: z.int().optional() })),
  },
} satisfies SchemasFor<typeof poolCalls>;
