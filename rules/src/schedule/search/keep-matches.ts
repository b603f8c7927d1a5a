import { groupBy } from '../../collections';
import type { Pairing } from '../schedule';
import { hasRoom } from './board';
import type { Board, Hold, Seat } from './board';
import type { Welcome } from './welcomes';

/** The old matches by player, each under both of its players. */
export function matchesByPlayer(matches: readonly Pairing[]): (seat: Seat) => Pairing[] {
  const atHome = groupBy(matches, ({ home }) => home);
  const onTheRoad = groupBy(matches, ({ road }) => road);
  return ({ id }) => [...(atHome.get(id) ?? []), ...(onTheRoad.get(id) ?? [])];
}

/**
 * A seat that has been dealt a bye gives up one of its old matches. Each does so in a different
 * week, which frees an opponent there for a late entry with nothing else moved.
 */
export function makeRoomForByes({ seats }: Board, matches: readonly Pairing[]): Pairing[] {
  const matchesOf = matchesByPlayer(matches);
  const givenUp: Pairing[] = [];
  for (const seat of seats) {
    const own = matchesOf(seat);
    if (seat.bookings.size + own.length <= seat.quota) continue;
    const inFreshWeeks = own.filter(({ week }) => givenUp.every((other) => other.week !== week));
    givenUp.push(...inFreshWeeks.slice(0, 1));
  }
  return matches.filter((match) => !givenUp.includes(match));
}

/** Books again, in their old weeks, those of the old matches that still fit and are welcome. */
export function keepMatches(
  board: Board,
  matches: readonly Pairing[],
  welcome: Welcome,
  hold: Hold,
): void {
  for (const { week, home, road } of matches) {
    const [seat, opponent] = [board.seatOf(home), board.seatOf(road)];
    const fits = (one: Seat, other: Seat) =>
      hasRoom(one) && !one.bookings.has(week) && welcome(one, other);
    if (fits(seat, opponent) && fits(opponent, seat)) board.book({ seat, opponent, week, hold });
  }
}
