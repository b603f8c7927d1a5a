import type { Instant } from '@drawsheet/rules';
import { coalesced } from '../../db/batched';
import type { Db } from '../../db/database';
import type { Clock } from '../../time';
import { computeAhead } from './derived';
import { leagueHeader, leagueVersion } from './headers';
import type { League } from './league';
import { cardsSettleAt } from './load-entries';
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

interface Kept {
  league: League;
  until: Instant;
  computed?: Promise<void>;
}

/** Keeps each league in memory for as long as its version, and the passing of time, allow. */
export class LeagueCache {
  private readonly kept = new Map<number, Kept>();

  private readonly find = coalesced(async (db: Db, id: number): Promise<League> => {
    const kept =
      this.current(id, await leagueVersion(db, id)) ??
      (await db.transaction().execute(async (trx) => {
        // The exclusive hold waits for cards that were accepted just before a lock and are not yet
        // committed. Without it, their owners could be remembered as having forfeited.
        const version = await leagueVersion(trx, id, 'exclusive');
        return this.current(id, version) ?? this.keep(await this.load(trx, id));
      }));
    const league = this.asOfNow(kept);
    await (kept.computed ??= computeAhead(kept.league));
    return league;
  });

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  /** Not for use inside a transaction. */
  read(id: number): Promise<League> {
    return this.find(this.db, id);
  }

  /** For a transaction that holds the league's row and has yet to change anything. */
  async readWithin(trx: Db, id: number, version: number): Promise<League> {
    const kept = this.current(id, version);
    return kept ? this.asOfNow(kept) : this.load(trx, id);
  }

  /** The league as a transaction sees it. It is not kept, since the transaction may roll back. */
  async load(trx: Db, id: number): Promise<League> {
    return loadLeague(trx, await leagueHeader(trx, id), this.clock(), this.kept.get(id)?.league);
  }

  private current(id: number, version: number): Kept | undefined {
    const now = this.clock();
    const kept = this.kept.get(id);
    return kept?.league.version === version && now >= kept.league.now && now < kept.until
      ? kept
      : undefined;
  }

  /** Its results hold only until then, so its time goes no further. */
  private asOfNow({ league, until }: Kept): League {
    return { ...league, now: Math.min(this.clock(), until - 1) };
  }

  private keep(league: League): Kept {
    const instants = [...turningPoints(league), ...league.weeks.map(cardsSettleAt)];
    const kept = { league, until: Math.min(...instants.filter((instant) => instant > league.now)) };
    this.kept.delete(league.id);
    this.kept.set(league.id, kept);
    for (const oldest of [...this.kept.keys()].slice(0, -KEPT_LEAGUES)) this.kept.delete(oldest);
    return kept;
  }
}
