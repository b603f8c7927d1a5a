import type { Db } from '../../db/database';
import type { Services } from '../../services';
import { leagueVersion } from './headers';
import type { League } from './league';

/**
 * For what a player hands in under seal, which changes no result yet. Such writes share their hold
 * on the league, so they run side by side but never beside a manager's change. The time is read
 * once the hold is granted, so nothing can slip in behind a deadline.
 */
export function holdLeague<T>(
  { db, leagues }: Services,
  id: number,
  work: (held: { db: Db; league: League }) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (trx) => {
    const version = await leagueVersion(trx, id, 'shared');
    return work({ db: trx, league: await leagues.readWithin(trx, id, version) });
  });
}
