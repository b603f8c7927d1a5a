/*
 * A schedule is an edge-coloured graph. Players are its vertices (seats), matches its edges
 * (bookings) and weeks its colours: no two edges at one vertex share a colour.
 */
import type { Venue } from '../../match/match';
import type { Player } from '../../season/facts';

/** How firmly a booking is held. A pass may undo bookings up to a hold of its choosing. */
export const HOLD = {
  free: 0,
  preferred: 1,
  roundRobin: 2,
  agreed: 3,
  /** Cannot even change weeks. */
  pinned: 4,
} as const;
export type Hold = (typeof HOLD)[keyof typeof HOLD];

export interface Seat extends Player {
  /** How many matches the season should give this player. */
  quota: number;
  /** Set once the standing matches hold all of a season's home matches, or all its road ones. */
  spentVenue: Venue | null;
  readonly bookings: Map<number, Booking>;
}

/** A match as one of its two seats sees it. */
export interface Booking {
  readonly seat: Seat;
  readonly opponent: Seat;
  readonly week: number;
  readonly hold: Hold;
}

export function hasRoom(seat: Seat): boolean {
  return seat.bookings.size < seat.quota;
}

export function freeWeeks(seat: Seat, weeks: readonly number[]): number[] {
  return weeks.filter((week) => !seat.bookings.has(week));
}

export function meetings(seat: Seat, other: Seat): number {
  let count = 0;
  for (const { opponent } of seat.bookings.values()) if (opponent === other) count++;
  return count;
}

export function matchesAgainst(seat: Seat, conference: number | null): number {
  let count = 0;
  for (const { opponent } of seat.bookings.values()) {
    if (opponent.conference === conference) count++;
  }
  return count;
}

/** Makes every change to the seats, and can take changes back. */
export class Board {
  private readonly seatsById = new Map<number, Seat>();
  private readonly undoLog: (() => void)[] = [];
  readonly seats: readonly Seat[];

  constructor(players: readonly Player[]) {
    this.seats = players.map((player) => this.addSeat(player));
  }

  /** Someone who has left gets a seat outside `seats`, to hold the matches that they played. */
  seatOf(id: number): Seat {
    return this.seatsById.get(id) ?? this.addSeat({ id, conference: null, division: null });
  }

  book(booking: Booking): void {
    enter(booking);
    this.undoLog.push(() => erase(booking));
  }

  cancel(booking: Booking): void {
    erase(booking);
    this.undoLog.push(() => enter(booking));
  }

  /** Returns a function that puts the board back as it is now. */
  checkpoint(): () => void {
    const { length } = this.undoLog;
    return () => {
      for (const undo of this.undoLog.splice(length).reverse()) undo();
    };
  }

  /** Each match between seated players once. */
  bookings(): Booking[] {
    return this.seats.flatMap((seat) =>
      [...seat.bookings.values()].filter(({ opponent }) => seat.id < opponent.id),
    );
  }

  private addSeat({ id, conference, division }: Player): Seat {
    const seat: Seat = {
      id,
      conference,
      division,
      quota: 0,
      spentVenue: null,
      bookings: new Map(),
    };
    this.seatsById.set(id, seat);
    return seat;
  }
}

function enter(booking: Booking): void {
  const { seat, opponent, week, hold } = booking;
  seat.bookings.set(week, booking);
  opponent.bookings.set(week, { seat: opponent, opponent: seat, week, hold });
}

function erase({ seat, opponent, week }: Booking): void {
  seat.bookings.delete(week);
  opponent.bookings.delete(week);
}
