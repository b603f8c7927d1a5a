import { raiseVersion } from '../../../../league/state/headers';
import type { League } from '../../../../league/state/league';
import { MINUTE } from '../../../../platform/time';
import { announceCoinFlips, unannouncedFlips } from '../../play/overtime/coin-flips';
import { changeHeadToHead } from '../../state/change-head-to-head';
import { tendHeadToHeads } from '../../state/head-to-head';
import type { HeadToHead, HeadToHeadChange } from '../../state/head-to-head';
import { postseasonAhead, stepOf } from '../../state/results';
import { takePostseasonStep } from './take-step';

export function inPostseason({ facts }: HeadToHead): boolean {
  return facts.matches.some(({ stage }) => stage !== 'regular');
}

/** It needs no match to be loaded. A round that is paired ahead of its week is left to the job below. */
export const isRegularSeason = ({ weeks, now }: League): boolean =>
  weeks.every(({ stage, startsAt }) => stage === 'regular' || now < startsAt);

function needsPairingAgain(league: HeadToHead): boolean {
  const step = stepOf(league);
  return step.action === 'pair' && step.again;
}

/**
 * Call it after a change to results. It asks for coin calls where they are now needed, and pairs
 * again a round that has not locked. Returns what a manager should be told of that.
 */
export async function followResults(change: HeadToHeadChange): Promise<string[]> {
  if (!inPostseason(change.league)) return [];
  const current = await change.reload();
  await announceCoinFlips(current);
  if (!needsPairingAgain(current.league)) return [];
  await raiseVersion(change.db, change.league.id, 'everything');
  return [(await takePostseasonStep(current)).message];
}

/** Results also change as time passes: a deadline, or the end of a postponed game's week. */
export const watchPostseasons = tendHeadToHeads({
  kind: 'watch-postseasons',
  every: MINUTE,
  among: (all, db) =>
    all.where(
      'id',
      'in',
      db.selectFrom('weeks').select('league_id').where('stage', '<>', 'regular'),
    ),
  async tend(services, league) {
    if (!inPostseason(league)) return;
    await postseasonAhead(league);
    if (unannouncedFlips(league).length > 0 || needsPairingAgain(league))
      await changeHeadToHead({ services, league, caller: null }, followResults);
  },
});
