import type { Match, MatchResult } from '../match/match';
import type { SeasonFacts, Seed } from '../season/facts';
import type { SeasonResults } from '../season/play-season';
import type { Standings } from '../standings/standings';
import type { Instant } from '../week/week';

/** A season as it stands: the facts, and what follows from them up to the postseason. */
export interface Season {
  facts: SeasonFacts;
  results: SeasonResults;
  standings: Standings;
  now: Instant;
}

export type Pairing = Omit<Match, 'id'>;

/** A place in the postseason for one match. */
export interface Matchup {
  name: string;
  week: number;
  /** Null while unknown. On a bye, the player is `home`. */
  home: number | null;
  road: number | null;
  bye: boolean;
  /** The pairing that the results so far call for. A locked match stays even where it differs. */
  due: Pairing | null;
  result: MatchResult | null;
  winner: number | null;
}

export interface Bracket {
  /** Null for the bracket that decides the league. */
  conference: number | null;
  seeds: readonly Seed[];
  /** Whether the seeds are the recorded ones, which no correction changes. */
  bound: boolean;
  /** Whether the standings now give other seeds than the recorded ones. */
  disputed: boolean;
  /** Matchups 0 and 1 of a round feed matchup 0 of the next, and so on. */
  rounds: { name: string; week: number; matchups: Matchup[] }[];
  winner: number | null;
}

export interface ConferenceTitle {
  conference: number;
  members: number;
  /** Null where the leader is champion without one. */
  matchup: Matchup | null;
  /** Until the title is decided, the player best placed for it. */
  champion: number;
  reason: string;
}

export interface Refusal {
  code:
    | 'stopped'
    | 'regular-season'
    | 'too-few-players'
    | 'conferences'
    | 'undecided'
    | 'level'
    | 'week';
  reason: string;
  remedy: string;
}

/** Before the regular season is over, this is the postseason "if it ended today". */
export interface Postseason {
  titles: ConferenceTitle[];
  /** The last decides the league. */
  brackets: Bracket[];
  bowls: Matchup[];
  /** Why there can be no bracket. */
  refusal: Refusal | null;
}

export function matchupsOf({ titles, brackets, bowls }: Postseason): Matchup[] {
  return [
    ...titles.flatMap(({ matchup }) => matchup ?? []),
    ...brackets.flatMap(({ rounds }) => rounds.flatMap(({ matchups }) => matchups)),
    ...bowls,
  ];
}

/** Until then there is no champion, and no need to rank everybody to learn that. */
export const postseasonHasBegun = ({ matches, seeds }: SeasonFacts): boolean =>
  seeds.length > 0 || matches.some(({ stage }) => stage !== 'regular');

export function championOf({ brackets }: Postseason): number | null {
  return brackets.at(-1)?.winner ?? null;
}

export function samePairing(a: Pairing, b: Pairing | null): boolean {
  return a.home === b?.home && a.road === b.road && a.stage === b.stage;
}
