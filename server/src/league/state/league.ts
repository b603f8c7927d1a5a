import type { Offer, Person, TeamRecord } from '@drawsheet/contracts';
import type { Day, Game, Instant, LeagueKind, LeagueSettings, Week } from '@drawsheet/rules';
import type { Action } from '../../platform/act';
import type { Db } from '../../platform/db/database';
import type { Runner } from '../../platform/task';
import type { FixtureRow } from '../../sport/fixtures/tables';
import type { Contest } from './contest';
import type { GameRow } from './game-table';

export interface LeagueHeader {
  id: number;
  /** Whose teams and fixtures it has. */
  kind: LeagueKind;
  /** What is played, which names its contest. */
  format: string;
  /** Such as "KFL" or "Survivor". */
  formatName: string;
  sport: { id: number; name: string };
  title: string;
  type: string;
  firstDay: Day;
  lastDay: Day;
  settings: LeagueSettings;
  offer: Offer;
  /** Known only to its members and managers. */
  isPrivate: boolean;
  /** An entry plays before it is paid for. */
  payLater: boolean;
  /** Null where a superuser started it. Only then does it take card payments. */
  startedBy: number | null;
  /** Weeks that had not locked by then are never played. */
  stoppedAt: Instant | null;
  isArchived: boolean;
  isDeleted: boolean;
  version: number;
  /** The last version that may have changed more than games. */
  fullVersion: number;
}

export interface LeagueWeek extends Week {
  id: number;
  firstDay: Day;
  lastDay: Day;
}

export interface LeagueGame extends Game {
  scoreSource: GameRow['score_source'];
  homeRank: number | null;
  awayRank: number | null;
  /** Positive favours the home team. */
  spread: number | null;
  /** Such as "Rose Bowl". */
  name: string | null;
}

/** What changes as a game is played. */
export const PLAY_FIELDS = [
  'status',
  'homeScore',
  'awayScore',
  'lineScore',
  'scoreSource',
] as const;
export type PlayField = (typeof PLAY_FIELDS)[number];

export interface FollowedFixture extends Omit<
  FixtureRow,
  'id' | 'kind' | 'feed_id' | 'source' | 'listed_on' | 'lost'
> {
  /** The revision that the league last took. */
  taken: number;
}

export type GameDraft = Omit<LeagueGame, 'id'>;

export interface Member {
  id: number;
  person: Person;
  /** What was bought: 1 is Conference, 2 Independent. */
  mode: number;
  /** The entry was given up. The player stays, withdrawn, since matches may name them. */
  refunded: boolean;
  waivedCents: number;
  fined: boolean;
  suspended: boolean;
  withdrawnFrom: number | null;
}

/**
 * What every league has, whatever is played in it, as it stands at `now`. It holds no picks. Many
 * requests share it: never change it.
 */
export interface League extends LeagueHeader {
  contest: Contest;
  now: Instant;
  /** The instants that end a member's chance to hand something in, and reveal what was. */
  deadlines: readonly Instant[];
  /** The last deadline that any server has passed, or 0. */
  revealedThrough: Instant;
  /** In order of number. */
  weeks: readonly LeagueWeek[];
  /** The numbers of those that have locked with picks in. These have been seen, so the lock is final. */
  playedWeeks: ReadonlySet<number>;
  /** In order of kickoff. */
  games: ReadonlyMap<number, LeagueGame>;
  /** By the id of each game that follows one. */
  fixtures: ReadonlyMap<number, FollowedFixture>;
  /** Every team of the league's kind, and any of its own. */
  teams: ReadonlyMap<number, TeamRecord>;
  /** By user id, in order of name. */
  players: ReadonlyMap<number, Member>;
  /** The ids of its own managers. Superusers run it too. */
  managers: ReadonlySet<number>;
  /** Gives the same league with its contest's own state added. Only that contest asks. */
  withPlay: (db: Db, league: League) => Promise<League>;
  /** Holds what `derived` has computed from this state. */
  memory: Map<unknown, unknown>;
}

/** A transaction that holds the league's row, and the league as it stood when that began. */
export interface LeagueChange<State extends League = League> extends Action {
  league: State;
  /** The same change, seeing what it has written so far. */
  reload: () => Promise<LeagueChange<State>>;
  /** Another league, such as one that the change has just made. */
  load: (id: number) => Promise<League>;
  aside: Runner;
}
