import { groupBy, sum } from '../../collections';
import type { Pairing } from '../schedule';
import { freeWeeks, HOLD } from './board';
import type { Seat } from './board';
import type { Search } from './find-week';
import { matchesByPlayer } from './keep-matches';

/**
 * Decides how many matches each seat gets, so that the quotas can all be met at once. A week holds
 * an even number of players, and so does the season; what does not fit becomes byes.
 */
export function setQuotas(
  { board: { seats }, weeks }: Search,
  matches: number,
  old: readonly Pairing[],
): void {
  const allow = (most: number): number => {
    for (const seat of seats) {
      const { size } = seat.bookings;
      seat.quota = Math.max(size, Math.min(most, size + freeWeeks(seat, weeks).length));
    }
    return sum(seats.map((seat) => seat.quota - seat.bookings.size));
  };
  const idleByWeek = weeks.map((week) => seats.filter((seat) => !seat.bookings.has(week)).length);
  const emptyWeeks = idleByWeek.filter((idle) => idle === seats.length).length;

  let wanted = allow(matches);
  // The bye is waived if it would leave a week without a match, as in a league of two.
  if (wanted < 2 * emptyWeeks) wanted = allow(Infinity);

  const places = sum(idleByWeek.map((idle) => idle - (idle % 2)));
  const excess = Math.max(wanted - places, wanted % 2);
  // Among equals the bye goes to someone whose old opponent has left, so that nothing else moves.
  const oldOf = matchesByPlayer(old);
  const loosest = seats
    .map((seat) => ({ seat, kept: oldOf(seat).length }))
    .sort((a, b) => a.kept - b.kept)
    .map(({ seat }) => seat);
  for (const seat of nextInLineForByes(loosest, weeks).slice(0, excess)) seat.quota--;
}

/** A seat appears once for each match that it could give up. Those with the fewest byes lead. */
function nextInLineForByes(seats: readonly Seat[], weeks: readonly number[]): Seat[] {
  const season = [...new Set([...weeks, ...seats.flatMap((seat) => [...seat.bookings.keys()])])];
  return seats
    .flatMap((seat) => {
      // The weeks before a late entry count as one bye, however many they are.
      const start = Math.min(...weeks, ...seat.bookings.keys());
      const missed = season.filter((week) => week < start).length;
      const byes = season.length - seat.quota - Math.max(0, missed - 1);
      const room = seat.quota - seat.bookings.size;
      return Array.from({ length: room }, (_, given) => ({ seat, byes: byes + given }));
    })
    .sort((a, b) => a.byes - b.byes || a.seat.quota - b.seat.quota)
    .map(({ seat }) => seat);
}

/** In a small league every bye can fall in one week. That week borrows a match from a busy one. */
export function fillEmptyWeeks({ board, weeks }: Search): void {
  for (const week of weeks) {
    if (board.seats.some((seat) => seat.bookings.has(week))) continue;
    const movable = board.bookings().filter((booking) => booking.hold !== HOLD.pinned);
    const spare = [...groupBy(movable, (booking) => booking.week).values()]
      .flatMap((bookings) => bookings.slice(1))
      .at(-1);
    if (!spare) continue;
    board.cancel(spare);
    board.book({ ...spare, week });
  }
}
