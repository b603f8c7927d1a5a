import type { LeagueKind } from '@drawsheet/rules';
import type { Arrival } from '../../platform/arrivals';
import { locking } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/route';
import type { Runner } from '../../platform/task';
import { leagueVersion, raiseVersion } from './headers';
import type { Changed } from './headers';
import type { League, LeagueChange } from './league';
import type { LeagueLoader } from './league-cache';
import { assertStillManages } from './managers';
import type { Services } from './services';

/** Who changes which league. A route's context is one. */
export interface ChangeRequest {
  services: Services;
  league: { id: number };
  /** None when the league acts by itself. */
  caller: Pick<Caller, 'id' | 'asManager'> | null;
  /** Of a request that must beat a deadline. */
  arrival?: Arrival;
  /** Everything, unless it says less. Work that then finds more to change calls `raiseVersion`. */
  changes?: Exclude<Changed, 'play'>;
}

type InnerRequest = Omit<ChangeRequest, 'services'> & { leagues: LeagueLoader; aside: Runner };

/**
 * Every write to a league but a card's goes through here: one transaction, one change at a time,
 * and a new version, by which every server knows to recompute.
 */
export async function changeLeague<T>(
  request: ChangeRequest,
  work: (change: LeagueChange) => Promise<T>,
): Promise<T> {
  const { services, league, arrival } = request;
  // Whatever must be revealed, loaded or computed first is done before anyone is kept waiting.
  await services.leagues.read(league.id, arrival?.at);
  const inner: InnerRequest = { ...request, leagues: services.leagues, aside: services.aside };
  const outcome = await services.leagues.transaction(league.id, (trx) =>
    changeLeagueWithin(trx, inner, work),
  );
  services.leagues.changes.emit('change', league.id);
  return outcome;
}

/** The same, as one part of a larger transaction. */
export async function changeLeagueWithin<T>(
  trx: Db,
  { leagues, aside, league: { id }, caller, changes = 'everything' }: InnerRequest,
  work: (change: LeagueChange) => Promise<T>,
): Promise<T> {
  const start = await leagues.readWithin(trx, id, await leagueVersion(trx, id, 'exclusive'));
  if (caller?.asManager) await assertStillManages(trx, caller.id, start);
  const changeOf = (league: League): LeagueChange => ({
    db: trx,
    actor: caller?.id ?? null,
    now: league.now,
    league,
    reload: async () => changeOf(await leagues.load(trx, id, start.now)),
    load: (other) => leagues.load(trx, other),
    aside,
  });
  await raiseVersion(trx, id, changes);
  return work(changeOf(start));
}

/** A change, and the league after it, to answer from. */
export async function changeAndRead(
  request: ChangeRequest,
  work: (change: LeagueChange) => Promise<unknown>,
): Promise<League> {
  await changeLeague(request, work);
  return request.services.leagues.read(request.league.id, request.arrival?.at);
}

/** For a change to what leagues share: a player's name, or a team. A team's name is on no card. */
export async function touchLeagues(
  db: Db,
  which: { player: number } | { kind: LeagueKind },
  changed: Changed = 'everything',
): Promise<void> {
  // In order of id, so that two such changes cannot each wait for the other.
  const all = db.selectFrom('leagues').select('id').orderBy('id');
  const query =
    'kind' in which
      ? all.where('kind', '=', which.kind)
      : all.where(
          'id',
          'in',
          db.selectFrom('entries').select('league_id').where('user_id', '=', which.player),
        );
  for (const { id } of await locking(db, 'exclusive', query).execute())
    await raiseVersion(db, id, changed);
}
