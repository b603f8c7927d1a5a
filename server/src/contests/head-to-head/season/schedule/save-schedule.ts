import type { Output } from '@drawsheet/contracts';
import { writeLog } from '../../../../identity/log/write-log';
import { batches } from '../../../../platform/db/database';
import { conflict } from '../../../../platform/refusal';
import { count } from '../../../../platform/text';
import { addMatches, removeMatches } from '../../play/matches/store-matches';
import type { HeadToHead, HeadToHeadChange } from '../../state/head-to-head';
import { announceChanges } from './announce-changes';
import { openWeeks } from './open-weeks';
import { planSchedule } from './plan-schedule';
import type { Plan, PlanRequest } from './plan-schedule';

function whyNothingToPair(league: HeadToHead): string {
  if (league.facts.stoppedAt !== null) return 'The season has been stopped';
  return openWeeks(league).length > 0
    ? 'There was no week left to pair'
    : 'There is no unlocked regular week to pair. Create the weeks first';
}

/** Returns how many matches are new. */
export async function storePlan(change: HeadToHeadChange, plan: Plan): Promise<number> {
  const added = plan.matches.filter(({ kept }) => !kept);
  await removeMatches(
    change,
    plan.removed.map(({ id }) => id),
  );
  for (const some of batches(added)) {
    await addMatches(
      change,
      some.map(({ week, home, road }) => ({ week, home, road, stage: 'regular' })),
    );
  }
  return added.length;
}

/** With a preview's `fingerprint`, saves that very schedule or nothing. */
export async function saveSchedule(
  change: HeadToHeadChange,
  request: PlanRequest & { fingerprint?: string } = {},
): Promise<Output<'applySchedule'>> {
  const { league } = change;
  const plan = await planSchedule(change, request);
  const { seed, weeks, removed, warnings } = plan;
  if (request.fingerprint !== undefined && request.fingerprint !== plan.fingerprint) {
    throw conflict('preview_stale', 'The league has changed since this preview. Preview it again');
  }
  if (weeks.length === 0) return { message: whyNothingToPair(league), warnings, seed };

  const added = await storePlan(change, plan);
  await announceChanges(change, plan);

  const made = `Made ${count(added, 'match', 'matches')} in ${count(weeks.length, 'week')}`;
  const message = removed.length > 0 ? `${made}, in place of ${removed.length}` : made;
  await writeLog(change, 'schedule.save', `${message}, with seed ${seed}.`, {
    affectsResults: true,
  });
  return { message, warnings, seed };
}
