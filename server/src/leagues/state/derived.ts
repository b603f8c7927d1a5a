import { groupBy, nextStep, playPostseason, playSeason, standingsOf } from '@drawsheet/rules';
import type { Match, Season } from '@drawsheet/rules';
import type { League } from './league';

/** Computes something from a league once, and again only when the league has changed. */
export function derived<T>(compute: (league: League) => T): (league: League) => T {
  return (league) => {
    if (!league.memory.has(compute)) league.memory.set(compute, compute(league));
    return league.memory.get(compute) as T;
  };
}

export const seasonOf = derived(({ facts, now }) => playSeason(facts, now));

export const resultsById = derived(
  (league) => new Map(seasonOf(league).matches.map((result) => [result.match.id, result])),
);

export const resultsByWeek = derived((league) =>
  groupBy(seasonOf(league).matches, (result) => result.match.week),
);

export const standingsIn = derived((league) =>
  standingsOf(league.facts, seasonOf(league), league.now),
);

/** What the rules of the postseason and of prizes are given. */
export const wholeSeasonOf = derived((league): Season => {
  const { facts, now } = league;
  return { facts, now, results: seasonOf(league), standings: standingsIn(league) };
});

export const postseasonOf = derived((league) => playPostseason(wholeSeasonOf(league)));

export const stepOf = derived((league) => nextStep(wholeSeasonOf(league), postseasonOf(league)));

/** By week number, then by player. */
const seatsOf = derived(({ facts }) => {
  const seats = new Map<number, Map<number, Match>>();
  for (const match of facts.matches) {
    const week = seats.get(match.week) ?? new Map<number, Match>();
    seats.set(match.week, week.set(match.home, match).set(match.road, match));
  }
  return seats;
});

export function matchOfPlayer(league: League, week: number, player: number): Match | undefined {
  return seatsOf(league).get(week)?.get(player);
}

export function pairedPlayers(league: League, week: number): number[] {
  return [...(seatsOf(league).get(week)?.keys() ?? [])];
}
