import type { CallName, Output } from '@drawsheet/contracts';
import type { Day, Instant, LeagueKind, LockRule, Purse, Share } from '@drawsheet/rules';
import type { z } from 'zod';
import type { Bulletin, Format } from '../../league/state/contest';
import type { RealGame } from '../../league/state/intake';
import type { GameDraft, League, LeagueChange, LeagueGame } from '../../league/state/league';
import type { Action } from '../../platform/act';
import type { Db } from '../../platform/db/database';

/** The types that a format brings. */
export interface Shapes {
  settings: object;
  /** What `savePicks` takes. */
  body: object;
  /** One entry's in one round, as they are stored and sent. */
  picks: object;
  /** Whatever else it stores, such as a bracket's field. */
  own: unknown;
}

export interface PoolEntry {
  id: number;
  user: number;
  name: string;
  createdAt: Instant;
}

/**
 * A league that is played as a pool. Its weeks are its rounds. It holds picks only once they have
 * locked, so nothing that is built from it can show one early.
 */
export interface Pool<S extends Shapes = Shapes> extends League {
  rules: PoolFormat<S>;
  poolSettings: S['settings'];
  /** Oldest first, without the withdrawn. */
  entries: ReadonlyMap<number, PoolEntry>;
  /** Those that cannot play until they are paid for. They are not among the `entries`. */
  unpaidEntries: ReadonlyMap<number, PoolEntry>;
  purse: Purse;
  /** It was stopped before it was official. */
  wasCalledOff: boolean;
  /** When the picks on each game lock. */
  locks: ReadonlyMap<number, Instant>;
  /** By round, then by entry. A round's map is the same object for as long as it holds. */
  picks: ReadonlyMap<number, ReadonlyMap<number, S['picks']>>;
  own: S['own'];
}

/** A pool while its picks are being loaded. */
export type BarePool<S extends Shapes = Shapes> = Omit<Pool<S>, 'picks'>;

export type PoolChange<S extends Shapes = Shapes> = LeagueChange<Pool<S>>;

/** An entry's picks by round, open ones too. Only its owner's requests are given them. */
export type OwnPicks<S extends Shapes = Shapes> = ReadonlyMap<number, S['picks']>;

/** Any further fields go out with it, such as `points` and `max_points`. */
export interface Standing {
  entry: number;
  rank: number;
}

export interface Due {
  round: number;
  locksAt: Instant;
  /** Such as "3 games to pick". */
  summary: string;
}

/** One pick, in words. */
export interface PickLine {
  /** What was asked, such as "Voles at Otters", "Round 2" or "Tiebreaker". */
  subject: string;
  /** The answer, such as "Otters" or "41". */
  pick: string;
  /** What it is played for, such as a confidence value. */
  value?: number;
}

/** Something to tell one member, by mail and push. */
export interface Notice {
  /** A user's id. */
  to: number;
  /** A member of a pool is told each key once. */
  key: string;
  /** A `result` can be turned off. */
  kind: 'ruling' | 'result';
  /** It follows the pool's title. It shows on a locked screen, and so never holds an open pick. */
  subject: string;
  /** Plain text. */
  paragraphs: string[];
  /** From then on it is no longer news. */
  staleAt: Instant;
}

/** How a format's own data goes into the season file, and comes back for `drawsheet verify`. */
export interface OwnInFile<S extends Shapes = Shapes> {
  /** JSON that any member may see now. */
  write(pool: Pool<S>): unknown;
  /** Reads that back, as far as `lockedPart` and `standings` need it. The file is a stranger's. */
  read: z.ZodType<S['own']>;
  /** A sentence for each thing in it that does not hold, such as a seed that lacks its hash. */
  faults?(pool: Pool<S>): string[];
  /** The same for what a reader should know, but an honest pool can show. */
  remarks?(pool: Pool<S>): string[];
}

export interface RoundDays {
  number: number;
  firstDay: Day;
  lastDay: Day;
}

/** One thing that a pool which starts now can play. */
export interface PoolPlan<S extends Shapes = Shapes> {
  /** Unique among all contests, and the same from day to day. */
  id: string;
  kind: LeagueKind;
  name: string;
  summary: string;
  firstDeadline: Instant;
  /** Those to lay out ahead of their games. */
  rounds: readonly RoundDays[];
  settings?: Partial<S['settings']>;
  /** Adds what the plan knows already, such as its game. */
  setUp?: (change: LeagueChange) => Promise<void>;
}

/** What a pool's price is for, where that is not each entry. */
export interface Units<S extends Shapes = Shapes> {
  /** Such as "square" and "squares". */
  names: readonly [one: string, many: string];
  /** Payments cover them in this order, so the oldest should come first. */
  heldBy(pool: Pool<S>, entry: PoolEntry): readonly number[];
  /** Takes these from the entry. The caller logs that, and tells its owner. */
  release(change: PoolChange<S>, entry: PoolEntry, units: readonly number[]): Promise<void>;
}

/** One of a pool's prizes. */
export interface Payout {
  /** The same for good. */
  key: string;
  /** Such as "First quarter". */
  name: string;
  cents: number;
  /** One for each entry that has won any of it, so none until it is decided. */
  amounts: readonly Share[];
}

/** What makes one kind of pool differ from the others. It says no by throwing a `Refusal`. */
export interface PoolFormat<S extends Shapes = Shapes> extends Format {
  /** It supplies a default for each. */
  settings: z.ZodType<S['settings']>;
  body: z.ZodType<S['body']>;
  /** Its picks are seen as soon as they are saved, and are saved one at a time. */
  isPublic?: true;
  /** Judging a save needs the entry's other rounds too. */
  judgesAllRounds?: true;
  /** Until a round ends, a score changes its standings and its own pages, and sets nothing off. */
  takesPlayQuietly?: true;
  /** A final score can change what an entry has yet to pick. */
  duesFollowResults?: true;
  /** What its Home reads and every member may see. A final score's live event brings them. */
  liveAnswers?(pool: Pool<S>): { [Name in CallName]?: Output<Name> };
  /** How it is put to newcomers: a line of five words or so, and three short sentences. */
  pitch?: { tagline: string; steps(settings: S['settings']): string[] };
  /** What a manager has yet to do before anybody can play, and on which of its pages, such as "/Field". */
  toDo?(pool: Pool<S>): { text: string; action: string; page: string } | null;
  /** An entry's figure on the dashboard, in place of its points. */
  figure?(pool: Pool<S>, entry: PoolEntry): { label: string; value: string };
  plans(now: Instant): PoolPlan<S>[];
  /** The pool is stored. `asked` is the whole body that created it, if a plan did not. */
  setUp?(change: LeagueChange, asked: object): Promise<void>;
  loadOwn(db: Db, league: League): Promise<S['own']>;
  /** Further fields of the pool's record. Every member sees them. */
  describe?(pool: Pool<S>): object;
  /** Refuses new settings that do not suit what the pool has. */
  vetSettings?(pool: Pool<S>, settings: S['settings']): void;
  lockRule(settings: S['settings']): LockRule;
  entryLimit(settings: S['settings']): number;
  /** Why no entry can be taken now, if so. */
  entryBar(pool: Pool<S>): string | null;
  roundOf(body: S['body']): number;
  /** The round's picks after this save. `pool` is as it was when the request arrived. */
  judge(pool: Pool<S>, entry: PoolEntry, body: S['body'], stored: OwnPicks<S>): S['picks'];
  /** These picks were stored, in this transaction. Other saves may be running beside it. */
  sealed?(db: Db, pool: Pool<S>, picks: readonly S['picks'][]): Promise<void>;
  /** A public format's save was stored. */
  saved?(change: PoolChange<S>, entry: PoolEntry, picks: S['picks']): Promise<void>;
  /**
   * What anybody may see of these picks, if anything. Digests are made from it, so it only leaves
   * out: whole items of a list, and whole fields, which may also be null.
   */
  lockedPart(pool: BarePool<S>, round: number, picks: S['picks']): S['picks'] | null;
  /** A deadline is about to be revealed, in this transaction. `pool` is as it stands at it. */
  beforeReveal?(db: Db, pool: Pool<S>): Promise<void>;
  /** What mail and the chat call a round, if not that. */
  roundNoun?: string;
  /** Picks, or their locked part, for exports, mail and receipts. A game or team may have gone. */
  inWords?(pool: Pool<S>, round: number, picks: S['picks']): PickLine[];
  /** Without it, the season file holds nothing of `own`. */
  ownInFile?: OwnInFile<S>;
  /** All that is news to members as the pool stands, whether or not they have been told. */
  news?(pool: Pool<S>): Notice[];
  /** The same for the group's chat. Every pool posts its deadlines and standings without it. */
  bulletins?(pool: Pool<S>): Bulletin[];
  /** Stands for the points and rank in a finished round's mail. Null says nothing of that entry. */
  resultInWords?(pool: Pool<S>, entry: PoolEntry, round: number): string | null;
  /** What the entry has yet to pick before its next lock, if anything. */
  due(pool: Pool<S>, entry: PoolEntry, picks: OwnPicks<S>): Due | null;
  /** Every entry, best first: overall, or in one round. */
  standings(pool: Pool<S>, round?: number): Standing[];
  /** Nothing that is still to be played can change the order. The prizes by place are then given. */
  isOver(pool: Pool<S>): boolean;
  /** Further rounds would carry on the play, so one whose rounds come one at a time waits for them. */
  isOpenEnded?(pool: Pool<S>): boolean;
  units?: Units<S>;
  /** Each round has a winner of its own, who can be given a prize. */
  hasRoundPrizes?: true;
  /** Every prize, where the rules fix them and the manager does not. Winners are told at once. */
  payouts?(pool: Pool<S>): Payout[];
  /** It will never be played, so nothing is owed and every payment goes back. */
  isVoid?(pool: Pool<S>): boolean;
  /** Why no entry or unit can be taken out now, even by a manager or a refund, if so. */
  exitBar?(pool: Pool<S>): string | null;
  /** Refuses what would break the play. A new game has no `before`, and a deleted one no `after`. */
  vetGame?(
    change: PoolChange<S>,
    before: LeagueGame | null,
    after: Omit<LeagueGame, 'id'> | null,
  ): Promise<void>;
  /** A game was added or changed. The change's pool has yet to see that. */
  gameStored?(change: PoolChange<S>, before: LeagueGame | null, after: LeagueGame): Promise<void>;
  /** After any batch of changes to games, which the pool now sees. Gives what to tell the manager. */
  gamesChanged?(change: PoolChange<S>): Promise<string[]>;
  /** What a manager should know about a game that they have just saved. */
  gameWarnings?(pool: Pool<S>, game: LeagueGame): string[];
  /**
   * The round in which it wants a game of the feed or of a file, if any. Without this, it takes every
   * game, a round to a week. A game that it already has follows the feed whatever this says.
   */
  roundFor?(pool: Pool<S>, game: RealGame): number | null;
  /** Narrows what the feed adds. A manager can still add any game. */
  takesFromFeed?(pool: Pool<S>, game: RealGame): boolean;
  /** What is added to the home team's score, where that is not always the game's own spread. */
  spreadOf?(pool: Pool<S>, game: LeagueGame): number | null;
  /** Keeps what no form, feed or file may change, such as a spread that has been picked against. */
  reviseGame?(change: PoolChange<S>, before: LeagueGame, after: GameDraft): Promise<GameDraft>;
  /** The picks after two records of one team were merged. Needed if picks hold the ids of teams. */
  withTeams?(picks: S['picks'], rename: (team: number) => number): S['picks'];
  /** Does the same to its own tables, or refuses the merge. */
  mergeTeams?(
    action: Action & { league: Pool<S> },
    merge: { from: number; into: number },
  ): Promise<void>;
}

export const isLocked = ({ locks, now }: BarePool, game: number): boolean =>
  (locks.get(game) ?? Infinity) <= now;
