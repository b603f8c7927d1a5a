import type { Card } from '../card/card';
import type { Ruleset } from '../league/ruleset';
import type { Match } from '../match/match';
import type { Game } from '../week/game';
import type { Week } from '../week/week';

export interface Player {
  id: number;
  conference: number | null;
  division: number | null;
}

/** The facts of a league. Every result is computed from these. */
export interface SeasonFacts {
  ruleset: Ruleset;
  /** In order of number. */
  weeks: readonly Week[];
  games: readonly Game[];
  players: readonly Player[];
  matches: readonly Match[];
  /** By week number, then by player. Only locked weeks are read. */
  cards: ReadonlyMap<number, ReadonlyMap<number, Card>>;
}
