import {
  nextStep,
  playerRecords,
  playPostseason,
  playSeasonInSteps,
  standingsInSteps,
} from '@drawsheet/rules';
import type {
  Match,
  MatchResult,
  PlayerRecord,
  Season,
  Standings,
  StandingsInSteps,
} from '@drawsheet/rules';
import { derived, derivedInSteps } from '../../../league/state/derived';
import { perObject } from '../../../platform/per-object';
import { certain } from '../../../platform/refusal';
import type { HeadToHead } from './head-to-head';

export const seasonOf = derivedInSteps(({ facts, now, weekMemo }: HeadToHead) =>
  playSeasonInSteps(facts, now, weekMemo),
);

const tablesOf = derivedInSteps((league: HeadToHead) =>
  standingsInSteps(league.facts, seasonOf(league), league.now),
);

export const standingsIn = (league: HeadToHead): Standings => tablesOf(league).standings;

type Table = keyof StandingsInSteps['rankAhead'];

const ranking = (table: Table) =>
  derivedInSteps((league: HeadToHead) => tablesOf(league).rankAhead[table]());

const RANKINGS = { conferences: ranking('conferences'), league: ranking('league') };

/** Await it before reading the records or these tables, and a large league's stall nobody. */
export async function standingsAhead(league: HeadToHead, ...tables: Table[]): Promise<void> {
  await seasonOf.ahead(league);
  await tablesOf.ahead(league);
  for (const table of tables) await RANKINGS[table].ahead(league);
}

/** The same for the postseason, which reads every table. */
export const postseasonAhead = (league: HeadToHead): Promise<void> =>
  standingsAhead(league, 'conferences', 'league');

/** The pairings outlive a score, and the season's results are in their order. */
const positionsOf = perObject(
  (matches: readonly Match[]) => new Map(matches.map(({ id }, position) => [id, position])),
);

export function findResult(league: HeadToHead, match: number): MatchResult | undefined {
  return seasonOf(league).matches[positionsOf(league.facts.matches).get(match) ?? -1];
}

export function resultsOfPlayer(league: HeadToHead, player: number): MatchResult[] {
  return league.weeks.flatMap(
    ({ number }) => findResult(league, matchOfPlayer(league, number, player)?.id ?? 0) ?? [],
  );
}

/** One player's wins, losses and points, without adding up everybody's. */
export function recordOf(league: HeadToHead, id: number): Pick<PlayerRecord, 'overall' | 'points'> {
  const players = [certain(league.players.get(id), 'the entry')];
  const matches = resultsOfPlayer(league, id);
  const records = playerRecords({ ...league.facts, players }, { ...seasonOf(league), matches });
  return certain(records.get(id), 'the record');
}

export const resultsById = derived(
  (league: HeadToHead) =>
    new Map(seasonOf(league).matches.map((result) => [result.match.id, result])),
);

/** Where each week's matches begin and end among them all. */
const spansOf = perObject((matches: readonly Match[]) => {
  const spans = new Map<number, [from: number, to: number]>();
  matches.forEach(({ week }, at) => spans.set(week, [spans.get(week)?.[0] ?? at, at + 1]));
  return [...spans];
});

export const resultsByWeek = derived((league: HeadToHead) => {
  const { matches } = seasonOf(league);
  return new Map(
    spansOf(league.facts.matches).map(([week, span]) => [week, matches.slice(...span)]),
  );
});

/** What the rules of the postseason and of prizes are given. */
export const wholeSeasonOf = derived((league: HeadToHead): Season => {
  const { facts, now } = league;
  return { facts, now, results: seasonOf(league), standings: standingsIn(league) };
});

export const postseasonOf = derived((league: HeadToHead) => playPostseason(wholeSeasonOf(league)));

export const stepOf = derived((league: HeadToHead) =>
  nextStep(wholeSeasonOf(league), postseasonOf(league)),
);

/** By week number, then by player. */
const matchesByPlayer = perObject((matches: readonly Match[]) => {
  const weeks = new Map<number, Map<number, Match>>();
  for (const match of matches) {
    const week = weeks.get(match.week) ?? new Map<number, Match>();
    weeks.set(match.week, week.set(match.home, match).set(match.road, match));
  }
  return weeks;
});

export function matchOfPlayer(league: HeadToHead, week: number, player: number): Match | undefined {
  return matchesByPlayer(league.facts.matches).get(week)?.get(player);
}

export function pairedPlayers(league: HeadToHead, week: number): number[] {
  return [...(matchesByPlayer(league.facts.matches).get(week)?.keys() ?? [])];
}
