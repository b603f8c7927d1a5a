import { locksAt } from '@drawsheet/rules';
import { leagueHeaders } from '../leagues/state/headers';
import { sealWeek, unsealedWeeks } from '../receipts/seals';
import type { Services } from '../services';
import { MINUTE } from '../time';

/** As the job would have done after each lock, but with no mail about weeks long gone. */
export async function sealPastWeeks({ db, leagues }: Services): Promise<void> {
  for (const { id } of await leagueHeaders(db)) {
    const league = await leagues.read(id);
    for (const week of await unsealedWeeks(db, league))
      await sealWeek(db, { ...league, now: Math.min(locksAt(week) + MINUTE, league.now) }, week);
  }
}
