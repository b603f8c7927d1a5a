import type { Output } from '@drawsheet/contracts';
import { generateSchedule, weekState } from '@drawsheet/rules';
import { writeLog } from '../audit/write-log';
import type { LeagueChange } from '../leagues/change-league';
import { addMatches } from '../matches/store-matches';
import { count } from '../text';

/** Pairs every unlocked regular week that has no matches, so a repeat changes nothing. */
export async function generateMatches(change: LeagueChange): Promise<Output<'generateMatches'>> {
  const { league, now } = change;
  const { players, matches: standing } = league.facts;
  const paired = new Set(standing.map((match) => match.week));
  const weeks = league.weeks
    .filter(
      (week) =>
        week.stage === 'regular' && weekState(week, now) !== 'locked' && !paired.has(week.number),
    )
    .map((week) => week.number);
  if (weeks.length === 0)
    return { message: 'Every open week already has its matches.', warnings: [] };

  const { matches, warnings } = generateSchedule({
    kind: league.kind,
    players,
    weeks,
    standing,
    seed: league.id,
  });
  await addMatches(
    change,
    matches.map((match) => ({ ...match, stage: 'regular' })),
  );
  const message = `Made ${count(matches.length, 'match', 'matches')} over ${count(weeks.length, 'week')}.`;
  await writeLog(change, 'schedule.generate', message, { affectsResults: true });
  return { message, warnings: warnings.map((warning) => warning.message) };
}
