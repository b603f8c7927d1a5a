import { createHash } from 'node:crypto';
import { checkDivisions, generateSchedule, groupBy, mapInSteps } from '@drawsheet/rules';
import type { DivisionProblem, Match, Pairing, Steps } from '@drawsheet/rules';
import { isPlayed } from '../../../../league/weeks/find-week';
import type { Db } from '../../../../platform/db/database';
import { inSlices } from '../../../../platform/in-slices';
import { conflict } from '../../../../platform/refusal';
import { inPlace, isCrowd } from '../../../../platform/task';
import type { Runner } from '../../../../platform/task';
import type { HeadToHead } from '../../state/head-to-head';
import { isPaired, numbersOf, openWeeks } from './open-weeks';
import { membershipOf, regularMatches, rosterOf } from './roster';

export interface PlanRequest {
  /** Without it, the league's id: the same roster then always gives the same schedule. */
  seed?: number;
  /** Replaces the open weeks from this one on. Without it, only empty weeks are paired. */
  from_week?: number;
}

export interface Plan {
  seed: number;
  weeks: number[];
  /** Every match of those weeks. One that is `kept` is stored already. */
  matches: (Pairing & { kept: boolean })[];
  removed: Match[];
  warnings: string[];
  /** Equal for two plans only if they would leave the same schedule. */
  fingerprint: string;
}

const keyOf = ({ week, home, road }: Pairing): string => `${week}:${home}:${road}`;

/** Once play has begun, a dropout or a late entry must not stand in the way of rescheduling. */
export function divisionProblems(league: HeadToHead): DivisionProblem[] {
  const hasBegun = league.weeks.some((week) => isPlayed(league, week));
  return hasBegun ? [] : checkDivisions(membershipOf(league));
}

function* compare(
  replacing: readonly Match[],
  pairings: readonly Pairing[],
): Steps<Pick<Plan, 'matches' | 'removed' | 'fingerprint'>> {
  const lost = new Map<string, Match>();
  yield* mapInSteps(replacing, (match) => lost.set(keyOf(match), match));
  const matches = yield* mapInSteps(pairings, (match) => ({
    ...match,
    kept: lost.delete(keyOf(match)),
  }));
  // Sorted a week at a time, which gives the order of sorting them all.
  const byWeek = groupBy(pairings, ({ week }) => `${week}:`);
  const keys: string[] = [];
  for (const week of [...byWeek.keys()].sort()) {
    yield;
    keys.push((byWeek.get(week) ?? []).map(keyOf).sort().join());
  }
  const fingerprint = createHash('sha256').update(keys.join()).digest('base64url');
  return { matches, removed: [...lost.values()], fingerprint };
}

export const pairing = { name: 'generateSchedule', run: generateSchedule };

export async function planSchedule(
  { db, league, aside }: { db: Db; league: HeadToHead; aside: Runner },
  request: PlanRequest,
): Promise<Plan> {
  const { seed = league.id, from_week } = request;
  const weeks = numbersOf(
    openWeeks(league).filter((week) =>
      from_week === undefined ? !isPaired(league, week) : week.number >= from_week,
    ),
  );
  if (weeks.length === 0) {
    return { seed, weeks, matches: [], removed: [], warnings: [], fingerprint: 'none' };
  }

  const problems = divisionProblems(league).map(({ reason, remedy }) => `${reason} ${remedy}`);
  if (problems.length > 0) throw conflict('divisions', problems.join(' '));

  const replacing = regularMatches(league).filter(({ week }) => weeks.includes(week));
  const standing = regularMatches(league).filter(({ week }) => !weeks.includes(week));
  const roster = await rosterOf(db, league);
  const run = isCrowd(league.players.size) ? aside : inPlace;
  const { matches, warnings } = await run(pairing, { ...roster, weeks, standing, replacing, seed });

  const changes = await inSlices(compare(replacing, matches));
  return { seed, weeks, warnings: warnings.map(({ message }) => message), ...changes };
}
