import { z } from 'zod';
import { idOf, line, MAX_INTEGER, notice, person, weekNumber, wholeNumber } from '../fields';
import type { SchemasFor } from '../fields';
import type { scheduleCalls } from './calls';

const seed = wholeNumber(0, MAX_INTEGER, 'Seed is required');
const warnings = z.array(z.string());
const weeks = z.array(z.int());

/** Replaces the unlocked regular weeks from this one on. Without it, only empty weeks are paired. */
const from_week = weekNumber.optional();

const saved = notice.extend({ warnings, seed: z.int() });
const generated = { query: z.object({ seed: seed.optional() }), response: saved };

const pairType = z.enum(['rivals', 'agreement'], 'Choose rivals or agreement');

const pair = z.object({
  id: z.int(),
  type: pairType,
  player1: person,
  player2: person,
  /** False while either is not playing this season. */
  active: z.boolean(),
  /** Of an agreement: who is due at home. Null if they have not met in an earlier season. */
  home: z.int().nullable(),
});

export const scheduleSchemas = {
  generateMatches: generated,
  generateMatchesByGet: generated,
  scheduleStatus: {
    response: z.object({
      /** The regular weeks that have not locked. */
      open_weeks: weeks,
      /** Those of them that have no match. */
      empty_weeks: weeks,
      /** Those of them that have begun, so that players may be picking already. */
      started_weeks: weeks,
      needs_reschedule: z.boolean(),
      /** Players whom the open weeks leave out. */
      unscheduled: z.array(person),
      /** Dropouts who still have matches in open weeks. */
      departed: z.array(person),
      /** Why a schedule would be refused. */
      problems: z.array(z.object({ conference: z.int(), reason: z.string(), remedy: z.string() })),
      warnings,
    }),
  },
  previewSchedule: {
    query: z.object({ seed: seed.optional(), from_week }),
    response: z.object({
      seed: z.int(),
      /** Send it back with the seed to save exactly this schedule. */
      fingerprint: z.string(),
      weeks,
      players: z.array(person),
      /** `player1` is at home. A `kept` match is in the schedule already. */
      matches: z.array(
        z.object({ week: z.int(), player1: z.int(), player2: z.int(), kept: z.boolean() }),
      ),
      /** How many existing matches would go. */
      removed: z.int(),
      warnings,
    }),
  },
  applySchedule: {
    body: z.object({ seed, from_week, fingerprint: line('Preview the schedule first') }),
    response: saved,
  },
  listPairs: { response: z.array(pair) },
  createPair: {
    body: z.object({
      type: pairType,
      player1: idOf('Choose the first player'),
      player2: idOf('Choose the second player'),
    }),
    response: pair,
  },
  deletePair: { response: notice },
} satisfies SchemasFor<typeof scheduleCalls>;
