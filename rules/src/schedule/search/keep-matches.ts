import type { Pairing } from '../schedule';
import { hasRoom } from './board';
import type { Board, Hold, Seat } from './board';
import type { Welcome } from './welcomes';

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
