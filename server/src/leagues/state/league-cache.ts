import type { Instant } from '@drawsheet/rules';
import type { Db } from '../../db/database';
import type { Clock } from '../../time';
import { leagueHeader, leagueVersion } from './headers';
import type { League } from './league';
import { loadLeague } from './load-league';

const KEPT_LEAGUES = 16;

/** The instants at which results change with nobody acting. */
export function turningPoints({ weeks, facts }: League): Instant[] {
  const asked = [
    ...facts.overtimeRounds,
    ...facts.quarterReplacements.values(),
    ...facts.coinCalls.values(),
  ];
  return [
    ...weeks.flatMap((week) => [week.deadline, week.endsAt]),
    ...asked.map(({ deadline }) => deadline),
  ];
}

/** Keeps each league in memory for as long as its version, and the passing of time, allow. */
export class LeagueCache {
  private readonly kept = new Map<number, { league: League; until: Instant }>();

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  /** Not for use inside a transaction. */
  async read(id: number): Promise<League> {
    const kept = this.current(id, await leagueVersion(this.db, id));
    if (kept) return kept;
    return this.db.transaction().execute(async (trx) => {
      // The exclusive hold waits for cards that were accepted just before a lock and are not yet
      // committed. Without it, their owners could be remembered as having forfeited.
      const version = await leagueVersion(trx, id, 'exclusive');
      return this.current(id, version) ?? this.keep(await this.load(trx, id));
    });
  }

  /** For a transaction that holds the league's row and has yet to change anything. */
  async readWithin(trx: Db, id: number, version: number): Promise<League> {
    return this.current(id, version) ?? this.load(trx, id);
  }

  /** The league as a transaction sees it. It is not kept, since the transaction may roll back. */
  async load(trx: Db, id: number): Promise<League> {
    return loadLeague(trx, await leagueHeader(trx, id), this.clock());
  }

  private current(id: number, version: number): League | undefined {
    const now = this.clock();
    const kept = this.kept.get(id);
    if (kept?.league.version !== version || now < kept.league.now || now >= kept.until)
      return undefined;
    return { ...kept.league, now };
  }

  private keep(league: League): League {
    const until = Math.min(...turningPoints(league).filter((instant) => instant > league.now));
    this.kept.delete(league.id);
    this.kept.set(league.id, { league, until });
    for (const oldest of [...this.kept.keys()].slice(0, -KEPT_LEAGUES)) this.kept.delete(oldest);
    return league;
  }
}
