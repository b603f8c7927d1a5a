import type { Body, LeagueEvent, Output, Pack } from '@drawsheet/contracts';
import type { Instant, LeagueKind, TeamMerge, Week } from '@drawsheet/rules';
import type { Action } from '../../platform/act';
import type { Db } from '../../platform/db/database';
import type { Route } from '../../platform/http/route';
import type { Envelope } from '../../platform/mail/queue-mail';
import type { Task } from '../../platform/task';
import type { Check } from './desk-item';
import type { Intake } from './intake';
import type {
  GameDraft,
  League,
  LeagueChange,
  LeagueGame,
  LeagueHeader,
  LeagueWeek,
} from './league';
import type { LeagueJob, Services } from './services';

/** What a league needs to know in order to lock. None of it tells what anybody picked. */
export interface ContestLocks {
  /** Any deadlines besides those of the weeks. */
  deadlines: (db: Db, league: LeagueHeader, games: readonly LeagueGame[]) => Promise<Instant[]>;
  /** Ids of weeks. */
  weeksWithPicks: (db: Db, league: number) => Promise<number[]>;
  /** A number that rises with each save for that deadline after `since`, and is 0 if there was none. */
  savesSince: (db: Db, league: League, deadline: Instant, since: Instant) => Promise<number>;
  /** When the league's last digest was published, or 0. No save can join one that is out. */
  lastSealedAt: (db: Db, league: number) => Promise<Instant>;
  /**
   * The last moment of weeks whose deadlines are about to be revealed, given in order. It runs in the
   * reveal's transaction, so nothing has changed since those deadlines, however long ago they were.
   */
  beforeReveal: (
    db: Db,
    weeks: readonly LeagueWeek[],
    leagueAt: (instant: Instant) => Promise<League>,
    reveal: { format: string; through: Instant },
  ) => Promise<void>;
  /** Keeps what a user has picked from being shown, even to them, until it locks. */
  hidePicks: (db: Db, user: number) => Promise<void>;
}

export interface OwnDeadline {
  week: Week;
  /** What the week is called, where that is not "week 3". Null if it needs no name. */
  name?: string | null;
  /** Such as "picks due, at Ann Sample". */
  summary: string;
  owesPicks: boolean;
}

export interface ContestMembers {
  /** The entry is stored. Returns what a manager should be told. */
  entered: (
    change: LeagueChange,
    user: { id: number; name: string },
    mode: number,
  ) => Promise<string[]>;
  /** A member may have been withdrawn or suspended, or have come back. */
  disciplined: (change: LeagueChange) => Promise<void>;
  /** The path to which a new member is taken. */
  landing: (league: League) => string;
  /** For whoever has the invitation or may buy an entry, so it names nobody. */
  introduction?: (db: Db, league: League) => Promise<Output<'getLeague'>['introduction']>;
  /** What its manager has yet to do before anybody can play. */
  toDo?: (db: Db, league: League) => Promise<Output<'getInvitation'>['to_do']>;
  dashboardCard: (db: Db, league: League, user: number) => Promise<Pack>;
  deadlines: (db: Db, league: League, user: number) => Promise<OwnDeadline[]>;
  /** Everything that the member has played, for the download of their data. */
  ownData: (db: Db, league: League, user: number) => Promise<object>;
}

/** One real game, stored once under each of a team's two records. */
export interface Twins {
  /** The copy that stays, with what only the other knew. */
  kept: LeagueGame;
  lost: LeagueGame;
}

/** A contest's part in merging two teams, in one league. */
export interface PicksMerge {
  mayFold: (twins: Twins) => boolean;
  /** Called before the lost team and the lost games are deleted. */
  movePicks: (folded: Twins[]) => Promise<void>;
  /** A sentence for each result that differs in the merged league. */
  changedResults: (merged: League, nameOf?: (user: number) => string) => Promise<string[]>;
}

export interface ContestGames {
  /** Refuses what would break the play. A new game has no `before`, and a deleted one no `after`. */
  vet: (change: LeagueChange, before: LeagueGame | null, after: GameDraft | null) => Promise<void>;
  /** A game was added or changed, and is stored. The change's league has yet to see that. */
  stored?: (change: LeagueChange, before: LeagueGame | null, after: LeagueGame) => Promise<void>;
  /** Points and final scores set nothing off just now, so the feed may store them without a word. */
  takesPlayQuietly: (league: League) => boolean;
  /** Whether any result rests on this game. */
  counts: (change: LeagueChange, game: LeagueGame) => Promise<boolean>;
  /** A game that counts was corrected or voided. `summary` is the entry in the log. */
  ruled: (
    change: LeagueChange,
    before: LeagueGame,
    after: GameDraft,
    summary: string,
  ) => Promise<void>;
  /** What a manager should know about a game that they have just saved. */
  warnings: (change: LeagueChange, game: LeagueGame) => Promise<string[]>;
  /** Without it, the league takes every game that is in one of its weeks and has both teams. */
  intake?: (db: Db, league: League) => Promise<Intake>;
  /** The league is about to follow the feed, which is read for the days of its weeks. */
  beforeFollowing?: (change: LeagueChange) => Promise<void>;
  mergeTeams: (action: Action, league: League, merge: TeamMerge) => Promise<PicksMerge>;
}

/** A share in one prize of the league's purse. */
interface PurseShare {
  kind: PrizeKind;
  sharedBy: number;
  /** Which share this is, from 0. */
  place: number;
}

/** Something won. The purse says what it pays, unless the contest does. */
export type Win = (PurseShare | { cents: number }) & {
  user: number;
  /** The same for good. A user wins each key once. */
  key: string;
  name: string;
  /** It is no title, so it is given only where it pays. */
  needsMoney?: boolean;
};

export type PrizeKind = Output<'listPrizes'>['purse'][number]['kind'];

/** What the play so far means for money. */
export interface Reckoning {
  /** If the season ended now, it would pay prizes. Otherwise it would refund all but the fined. */
  isOfficial: boolean;
  /** Why a member has lost the right to a refund, if so. */
  refundBar: (user: number) => string | null;
  wins: () => Win[] | Promise<Win[]>;
  /** How often a season gives this prize. A share of the pot is spread over them all. */
  timesWon: (kind: PrizeKind) => number;
  /** When the play itself called the season off. */
  voidedAt?: Instant;
  /** Until when a member can leave with a refund, where the weeks' deadlines do not say. */
  leaveBy?: (user: number) => Instant | null;
}

/** What a member holds, and what that costs. */
export interface Charge {
  cents: number;
  /** Such as "2 entries". */
  summary: string;
  since: Instant;
}

/**
 * For a contest that is free to join, and charges for what a member then holds. A member's tab is
 * that charge less their payments: it is worked out, and never stored.
 */
export interface ContestTabs {
  /** By user. */
  charges: (db: Db, league: League) => Promise<ReadonlyMap<number, Charge>>;
  /** Why a newcomer could buy nothing now, if so. */
  saleBar: (db: Db, league: League) => Promise<string | null>;
  potCents: (db: Db, league: League) => Promise<number>;
  /** When a member last gave anything up, or 0. */
  loweredAt: (db: Db, league: League, user: number) => Promise<Instant>;
  /** A payment or a waiver is stored. One that `opens` is meant to buy a first entry. */
  credited: (change: LeagueChange, user: number, opens: boolean) => Promise<void>;
  /** All that a member paid has gone back, and they still hold something. */
  emptied: (change: LeagueChange, user: number) => Promise<void>;
  /** A card checkout for this much has expired or failed. */
  abandoned: (change: LeagueChange, user: number, cents: number) => Promise<void>;
  /** A manager takes from a member what is not paid for. */
  dropUnpaid: (change: LeagueChange, user: number) => Promise<void>;
  /** A member has left the league. */
  left: (change: LeagueChange, user: number) => Promise<void>;
  /** It may refuse. The change's league still has the old offer. */
  offerChanged: (change: LeagueChange) => Promise<void>;
}

export interface ContestMoney {
  /** `onlyIf`: how the season must end for the prize to be given. */
  prizes: (league: League) => { kind: PrizeKind; label: string; onlyIf?: 'finished' | 'stopped' }[];
  reckon: (db: Db, league: League) => Promise<Reckoning>;
  /** Without it, a place in the league is what costs. */
  tabs?: ContestTabs;
}

/** One way to play within a contest. A league has one for good. */
export interface Format {
  id: string;
  name: string;
}

/** One thing that a league which starts now can play. */
export interface StartPlan {
  /** Unique among all contests, and the same from day to day. */
  id: string;
  kind: LeagueKind;
  format: Format;
  name: string;
  summary: string;
  firstDeadline: Instant;
  /** Plans that are played alike share it, and are offered together. */
  family: { name: string; tagline: string };
  /** What the price is for, if not the season. */
  unit?: string;
  season: Pick<Body<'createSeason'>, 'type' | 'date_start' | 'date_end'>;
  /** Makes a new, empty league ready to join. An `automatic` one then runs by itself. */
  setUp: (
    change: LeagueChange,
    asked: Pick<Body<'startLeague'>, 'automatic' | 'settings'>,
  ) => Promise<void>;
}

export type ChatTopic = Body<'setChat'>['topics'][number];

/** News for the group's chat. It tells nothing that a member could not see. */
export interface Bulletin {
  topic: ChatTopic;
  /** Each key is posted once. */
  key: string;
  /** Plain text. */
  lines: string[];
}

/** What a live event adds when games have only gone on, so that open pages need not ask. */
export interface Progress {
  all?: Pick<LeagueEvent, 'leaders' | 'settled' | 'top_entries' | 'current_round' | 'answers'>;
  ownOf?: (user: number) => Pick<LeagueEvent, 'own' | 'own_entries'> | undefined;
}

/**
 * A way to play. The layers below and beside a contest ask through this type, and import none.
 * `Play` is a league with the contest's own state added.
 */
export interface Contest<Play extends League = League> {
  formats: readonly Format[];
  routes: readonly Route[];
  jobs: readonly LeagueJob<never>[];
  /** Work that it hands to another thread. */
  tasks: readonly Task<never, unknown>[];
  /** The caller holds the league's row. `earlier` is the last state, for what can be reused. */
  load(db: Db, league: League, earlier?: Play): Promise<Play>;
  /** The next state, where games have quietly gone on and nothing else has changed. */
  advance(play: Play, league: League): Play;
  /** Computes what readers will need, with no hold on the league. */
  prepare(play: Play): Promise<void>;
  /** Call it after a change to games or members. Returns what a manager should be told. */
  followResults: (change: LeagueChange) => Promise<string[]>;
  /** Writes and sends a message that it queued unwritten. */
  sendMail(services: Services, order: Envelope & { leagueId: number }): Promise<void>;
  plans: (now: Instant) => StartPlan[];
  /** What is news now, whether or not it has been posted. */
  bulletins: (db: Db, league: League) => Promise<Bulletin[]>;
  /** When its jobs may have something to do, besides deadlines and the starts and ends of weeks. */
  alarms: (db: Db, league: League) => Instant[] | Promise<Instant[]>;
  /** `finals` are the games that have just ended. Null has pages reload all that they show. */
  progress?: (db: Db, league: League, finals: readonly number[]) => Promise<Progress | null>;
  locks: ContestLocks;
  members: ContestMembers;
  games: ContestGames;
  money: ContestMoney;
  desk: readonly Check[];
}
