import { EventEmitter } from 'node:events';
import type { Instant } from '@drawsheet/rules';
import { LRUCache } from 'lru-cache';
import type { Arrivals } from '../../platform/arrivals';
import { batched, coalesced } from '../../platform/db/batched';
import type { Db } from '../../platform/db/database';
import { queues } from '../../platform/db/queues';
import { certain } from '../../platform/refusal';
import { MINUTE } from '../../platform/time';
import type { Clock } from '../../platform/time';
import { catchUp } from './catch-up';
import type { Contest } from './contest';
import { leagueHeader, leagueVersion } from './headers';
import type { League } from './league';
import { loadLeague } from './load-league';
import { firstAfter, turningPointsOf, weeksLockingIn } from './moments';
import { awaitLull, FURTHEST_SKEW, leagueTime, recordReveal } from './reveals';

const MAX_BYTES = 512 * 2 ** 20;

const KEPT_UNREAD = 10 * MINUTE;

/** Roughly what a league takes with its play and results, which is nearly all in the scored picks. */
function bytesOf({ games, teams, players, playedWeeks }: League): number {
  return 200_000 + 1000 * (games.size + teams.size + players.size * (2 + 2 * playedWeeks.size));
}

/** One works while the next waits for its hold. More would only take up the pool's connections. */
const TRANSACTIONS_A_LEAGUE = 2;

interface Kept {
  league: League;
  /** Its results hold until then. */
  until: Instant;
  /** The first deadline that is not yet revealed, which its time stops short of. */
  unrevealed: Instant;
  /** With its contest's state, once that has been asked for. */
  play?: League;
  prepared?: Promise<void>;
  /** Of an earlier version. Parts of it may still hold. */
  earlierPlay?: League;
}

type Found = [Kept, League];

/** Keeps each league in memory for as long as its version, and the passing of time, allow. */
export class LeagueCache {
  private readonly kept = new LRUCache<number, Kept>({
    maxSize: MAX_BYTES,
    ttl: KEPT_UNREAD,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    // However large a league is, it is kept, and leaves room for others.
    sizeCalculation: ({ league }) => Math.min(bytesOf(league), MAX_BYTES / 2),
  });

  /** Tells of each league that this server has just changed. */
  readonly changes = new EventEmitter<{ change: [league: number] }>();

  /** Ends once the scores in hand are on their way to open pages. Work that can wait does. */
  scoring: Promise<unknown> = Promise.resolve();

  private readonly revealing = new Map<string, Promise<void>>();
  private readonly inTurn = queues(TRANSACTIONS_A_LEAGUE);

  /** One query for all the leagues that are asked for together. It gives nothing for one that must be loaded. */
  private readonly find = batched(async (db: Db, ids: readonly number[]) => {
    const rows = await db
      .selectFrom('leagues')
      .select(['id', 'version', 'games_version'])
      .where('id', 'in', [...new Set(ids)])
      .execute();
    await this.catchUp(db, rows);
    const found = new Map(
      rows.map(({ id, version }): [number, Found | undefined] => {
        const kept = this.current(id, version);
        return [id, kept && [kept, this.asOfNow(kept)]];
      }),
    );
    return ids.map((id) => found.get(id));
  });

  private readonly renew = coalesced(async (_: Db, id: number): Promise<Found> => {
    const kept = await this.transaction(id, (trx) => this.keepCurrent(trx, id));
    return [kept, this.asOfNow(kept)];
  });

  private readonly findPlay = coalesced((_: Db, id: number) =>
    this.transaction(id, async (trx): Promise<Found> => {
      const kept = await this.keepCurrent(trx, id);
      kept.play ??= await kept.league.contest.load(trx, kept.league, kept.earlierPlay);
      kept.earlierPlay = undefined;
      return [kept, this.asOfNow(kept)];
    }),
  );

  /** Requests that are answered together share a league, and so its play too. */
  private readonly plays = new WeakMap<League, Promise<League>>();

  private readonly withPlay = (db: Db, league: League): Promise<League> => {
    const play = this.plays.get(league) ?? this.playOf(db, league);
    this.plays.set(league, play);
    return play;
  };

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly arrivals: Arrivals,
    readonly contests: readonly Contest[],
  ) {}

  /**
   * Reveals what was due by `asked`. A request that must beat a deadline gives its arrival, since the
   * reveal waits for it.
   */
  async read(id: number, asked = this.clock()): Promise<League> {
    const [kept, league] = (await this.find(this.db, id)) ?? (await this.renew(this.db, id));
    if (kept.unrevealed <= asked) {
      await this.reveal(league, Math.max(...league.deadlines.filter((due) => due <= asked)));
      return this.read(id, Math.min(asked, this.clock()));
    }
    return league;
  }

  /** For work that will hold the league's row. */
  transaction<T>(id: number, work: (trx: Db) => Promise<T>): Promise<T> {
    return this.inTurn(id, () => this.db.transaction().execute(work));
  }

  /** Each kept league has a timer, which would hold it in memory after its server has closed. */
  clear(): void {
    this.kept.clear();
  }

  /** Has work that can wait do so until this has ended. */
  putFirst(work: Promise<void>): Promise<void> {
    this.scoring = Promise.allSettled([this.scoring, work]).then(() => null);
    return work;
  }

  /** The league at this version, if it is in memory and has nothing due to be revealed. */
  held(id: number, version: number): League | undefined {
    const kept = this.current(id, version);
    return kept && this.clock() < kept.unrevealed ? this.asOfNow(kept) : undefined;
  }

  /** Takes a committed version that differs from `from` only in play, and so spares loading it. */
  advance(from: League, league: League): void {
    const kept = this.kept.get(league.id);
    if (kept?.league.memory !== from.memory) return;
    const play = kept.play && league.contest.advance(kept.play, league);
    this.kept.set(league.id, { ...kept, league, play, prepared: undefined });
  }

  /** For a transaction that holds the league's row and has yet to change anything. */
  async readWithin(trx: Db, id: number, version: number): Promise<League> {
    const kept = this.current(id, version);
    return kept ? this.asOfNow(kept) : this.load(trx, id);
  }

  /** The league as a transaction sees it. It is not kept, since the transaction may roll back. */
  async load(trx: Db, id: number, at?: Instant): Promise<League> {
    const header = await leagueHeader(trx, id);
    return loadLeague(trx, header, {
      contest: this.contestOf(header.format),
      withPlay: this.withPlay,
      timeAmong: (deadlines) => at ?? leagueTime(trx, id, this.clock(), deadlines),
      earlier: this.kept.get(id)?.league,
    });
  }

  contestOf(format: string): Contest {
    return certain(
      this.contests.find(({ formats }) => formats.some(({ id }) => id === format)),
      `a contest for ${format}`,
    );
  }

  private async catchUp(
    db: Db,
    stored: readonly { id: number; version: number; games_version: number }[],
  ): Promise<void> {
    let gap = 0;
    const behind = stored.flatMap(({ id, version, games_version }) => {
      const league = this.kept.get(id)?.league;
      if (!league || league.version >= version || league.version < games_version) return [];
      gap = Math.max(gap, version - league.version);
      return league;
    });
    for (const [from, to] of await catchUp(db, behind, gap)) this.advance(from, to);
  }

  private async keepCurrent(trx: Db, id: number): Promise<Kept> {
    const version = await leagueVersion(trx, id, 'exclusive');
    return this.current(id, version) ?? this.keep(await this.load(trx, id));
  }

  private async playOf(db: Db, league: League): Promise<League> {
    const held = this.kept.get(league.id);
    const isHeld = held?.play && held.league.memory === league.memory;
    if (db.isTransaction && !isHeld)
      return league.contest.load(db, league, this.lastPlay(league.id));
    const [kept, { now }] = isHeld ? [held, league] : await this.findPlay(this.db, league.id);
    const play = certain(kept.play, 'the play');
    if (!db.isTransaction) await (kept.prepared ??= league.contest.prepare(play));
    return { ...play, now };
  }

  private lastPlay(id: number): League | undefined {
    const kept = this.kept.get(id);
    return kept?.play ?? kept?.earlierPlay;
  }

  private reveal(league: League, deadline: Instant): Promise<void> {
    const key = `${league.id} ${deadline}`;
    const record = async (): Promise<void> => {
      await this.arrivals.answeredBefore(deadline);
      await awaitLull(this.db, league, deadline);
      await this.transaction(league.id, async (trx) => {
        await this.beforeReveal(trx, league.id, deadline);
        await recordReveal(trx, league.id, deadline);
      });
    };
    const done = this.revealing.get(key) ?? record().finally(() => this.revealing.delete(key));
    this.revealing.set(key, done);
    return done;
  }

  private async beforeReveal(trx: Db, id: number, through: Instant): Promise<void> {
    const league = await this.readWithin(trx, id, await leagueVersion(trx, id, 'exclusive'));
    const weeks = weeksLockingIn(league, league.revealedThrough, through);
    const reveal = { format: league.format, through };
    await league.contest.locks.beforeReveal(trx, weeks, (at) => this.load(trx, id, at), reveal);
  }

  private timeOf({ league, unrevealed }: Kept): Instant {
    return Math.min(Math.max(this.clock(), league.revealedThrough), unrevealed - 1);
  }

  private current(id: number, version: number): Kept | undefined {
    const kept = this.kept.get(id);
    if (kept?.league.version !== version) return undefined;
    const now = this.timeOf(kept);
    const isCredible = now <= this.clock() + FURTHEST_SKEW;
    return isCredible && now >= kept.league.now && now < kept.until ? kept : undefined;
  }

  private asOfNow(kept: Kept): League {
    return { ...kept.league, now: Math.min(this.timeOf(kept), kept.until - 1) };
  }

  private keep(league: League): Kept {
    const kept = {
      league,
      until: firstAfter(turningPointsOf(league), league.now),
      unrevealed: firstAfter(league.deadlines, league.revealedThrough),
      earlierPlay: this.lastPlay(league.id),
    };
    this.kept.set(league.id, kept);
    return kept;
  }
}

/** The part of the cache that a transaction may use, since it works on the handle that it is given. */
export type LeagueLoader = Pick<LeagueCache, 'readWithin' | 'load'>;
