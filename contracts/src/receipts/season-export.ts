import {
  COIN_SIDES,
  DECIDERS,
  LEAGUE_KINDS,
  MATCH_STAGES,
  MATCH_STATUSES,
  SEASON_FORMAT,
} from '@drawsheet/rules';
import type { SeasonExport } from '@drawsheet/rules';
import { z } from 'zod';
import { leagueSettings } from '../leagues/schemas';
import { game, instant, int, ints, list, merge, text, week } from './file-parts';

const maybeInt = int.nullable();
const byPlayer = <Value extends z.ZodType>(value: Value) => z.array(z.tuple([int, value]));

const pick = z.object({ game: int, team: int });

const card = z.object({
  picks: z.array(pick),
  defensive: pick.nullable(),
  tiebreaker: int,
  flexSlot: maybeInt,
  quarters: ints.optional(),
  automatic: z.literal(true).optional(),
});

/** A file lacks the settings that are newer than it is. */
const settings = leagueSettings.partial({
  standing_orders: true,
  regular_weeks: true,
  postseason_weeks: true,
  pair_on_entry: true,
});

const save = { week: int, player: int, savedAt: instant };
const receipt = { ...save, subject: text, hash: text };

const drawSeed = { seedHash: text, seed: text.nullable() };

const outcome = z.object({
  status: z.enum(MATCH_STATUSES),
  winner: maybeInt,
  decidedBy: z.enum(DECIDERS).nullable(),
  homeScore: maybeInt,
  roadScore: maybeInt,
  tiebreaks: list({
    label: text,
    home: text,
    road: text,
    winner: z.enum(['home', 'road']).nullable(),
  }),
});

const fields = z.object({
  format: z.literal(SEASON_FORMAT),
  league: z.object({ id: int, kind: z.enum(LEAGUE_KINDS), title: text, settings }),
  exportedAt: instant,
  stoppedAt: instant.nullable(),
  byeCardsCountedUntil: instant.optional(),
  players: list({
    id: int,
    name: text,
    conference: maybeInt,
    division: maybeInt,
    withdrawnFrom: int.nullish(),
    suspended: z.boolean().optional(),
  }),
  teams: list({ id: int, name: text }),
  merges: list(merge),
  weeks: list(week),
  games: list(game),
  cards: list({
    week: int,
    player: int,
    savedAt: instant,
    salt: text,
    card,
    asSaved: card.nullable(),
  }),
  seals: list({
    week: int,
    digest: text,
    sealedAt: instant.nullable(),
    standingsSeedHash: text,
    matches: list({ home: int, road: int, seedHash: text }),
    cards: list({ player: int, hash: text }),
  }),
  overtimeRounds: list({
    id: int,
    game: int,
    team: int,
    deadline: int,
    matches: ints,
    guesses: byPlayer(int),
  }),
  quarterReplacements: list({
    id: int.optional(),
    week: int,
    game: maybeInt,
    deadline: int,
    guesses: byPlayer(ints),
  }),
  drawnMatches: list({ match: int, roundsPlayed: int }),
  coinCalls: list({ match: int, deadline: int, calls: byPlayer(z.array(z.enum(COIN_SIDES))) }),
  seeds: list({ week: int, conference: maybeInt, seed: int, player: int, reason: text }),
  standingsSeed: z.object(drawSeed),
  matches: list({
    id: int,
    week: int,
    stage: z.enum(MATCH_STAGES),
    home: int,
    road: int,
    ...drawSeed,
    outcome,
  }),
  standings: list({ player: int, place: int, wins: int, losses: int, points: int }),
  champion: maybeInt,
  receipts: z
    .object({
      publicKey: text.regex(/^[\da-f]{64}$/, 'A key has 64 hexadecimal digits'),
      guesses: list({ ...receipt, salt: text }),
      replaced: list({ ...receipt, replacedAt: instant }),
      untraced: list(save),
    })
    .optional(),
});

export const seasonExport: z.ZodType<SeasonExport> = fields;

/** Its long lists, for writing them a piece at a time. */
export const seasonLists: Record<
  'players' | 'standings' | 'cards' | 'seals' | 'matches',
  z.ZodType<unknown[]>
> = fields.shape;
