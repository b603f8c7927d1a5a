import { groupBy, indexById } from '../../collections';
import type { Player } from '../../season/facts';
import { nameOf } from '../names';
import type { Pairing, Roster, ScheduleRuleName } from '../schedule';
import { SCHEDULE_RULES } from '../schedule-rules';
import type { ScheduleRules } from '../schedule-rules';

/** A match as one of its players sees it. */
export interface Fixture {
  player: number;
  opponent: number;
  week: number;
  atHome: boolean;
}

/** A schedule arranged for checking. It shares nothing with the search that it checks. */
export interface Ledger extends Roster {
  rules: ScheduleRules;
  fixturesOf: (player: number) => readonly Fixture[];
  meetingsOf: (player: number, opponent: number) => Fixture[];
  /** None for someone who has left. */
  playerOf: (id: number) => Player | undefined;
  name: (player: number) => string;
}

export interface Breach {
  players: readonly number[];
  detail: string;
}

export interface Finding {
  rule: ScheduleRuleName;
  /** The rule in words. */
  statement: string;
  breaches: Breach[];
}

export function ledgerOf(roster: Roster, matches: readonly Pairing[]): Ledger {
  const fixtures = groupBy(
    matches.flatMap(({ week, home, road }) => [
      { player: home, opponent: road, week, atHome: true },
      { player: road, opponent: home, week, atHome: false },
    ]),
    (fixture) => fixture.player,
  );
  const players = indexById(roster.players);
  const fixturesOf = (player: number) => fixtures.get(player) ?? [];
  return {
    ...roster,
    rules: SCHEDULE_RULES[roster.kind],
    fixturesOf,
    meetingsOf: (player, opponent) =>
      fixturesOf(player).filter((fixture) => fixture.opponent === opponent),
    playerOf: (id) => players.get(id),
    name: (player) => nameOf(roster.names, 'player', player),
  };
}

/** One breach for each thing that `faultsOf` says of a player, as in "plays 13". */
export function byPlayer(
  ledger: Ledger,
  faultsOf: (fixtures: readonly Fixture[], player: Player) => string[],
): Breach[] {
  return ledger.players.flatMap((player) =>
    faultsOf(ledger.fixturesOf(player.id), player).map((fault) => ({
      players: [player.id],
      detail: `${ledger.name(player.id)} ${fault}`,
    })),
  );
}
