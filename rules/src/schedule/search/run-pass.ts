/*
 * Hill climbing, in the manner of Dinitz and Stinson's search for one-factorisations. A seat that
 * is short of matches pairs up with another such seat, which gains a match. Failing that it takes
 * over somebody's opponent, which gains nothing but hands the shortage to a seat that may have
 * better luck. A run of takeovers that ends in a pairing is an augmenting path, found at random.
 */
import { shuffled } from '../../random';
import type { Random } from '../../random';
import { freeWeeks, hasRoom } from './board';
import type { Hold, Seat } from './board';
import { clearWeek, sharedWeek } from './find-week';
import type { Search } from './find-week';
import type { Welcome } from './welcomes';

/** One attempt to book as many matches as possible among some seats. */
export interface Pass {
  seats: readonly Seat[];
  weeks: readonly number[];
  /** The strictest first: a later one is used only for a step that the earlier ones rule out. */
  welcomes: readonly Welcome[];
  /** The hold of the bookings that it makes. */
  hold: Hold;
  /** The firmest hold that it may undo. */
  undoes: Hold;
}

/** A step looks at no more seats than this, so that its cost does not grow with the league. */
const SAMPLE_SIZE = 48;
const FRUITLESS_STEPS_PER_SEAT = 20;
const MOST_FRUITLESS_STEPS = 400;

/** Always ends: gains are bounded by the quotas, and so is the number of steps between two gains. */
export function runPass({ board, random }: Search, pass: Pass): void {
  const search = { board, random, weeks: pass.weeks };
  const patience = Math.min(pass.seats.length * FRUITLESS_STEPS_PER_SEAT, MOST_FRUITLESS_STEPS);
  const isShort = (seat: Seat) => hasRoom(seat) && freeWeeks(seat, pass.weeks).length > 0;
  let backToLastGain = board.checkpoint();
  let fruitless = 0;
  let moved = true;

  while (moved && fruitless < patience) {
    moved = false;
    const short = shuffled(pass.seats.filter(isShort), random);
    for (const seat of short) {
      if (!isShort(seat)) continue;
      fruitless++;
      if (pass.welcomes.some((welcome) => pairUp(search, pass, welcome, seat, short))) {
        backToLastGain = board.checkpoint();
        fruitless = 0;
        moved = true;
      } else if (pass.welcomes.some((welcome) => takeOver(search, pass, welcome, seat))) {
        moved = true;
      }
    }
  }
  // Takeovers that led nowhere may have traded good matches for worse ones.
  backToLastGain();
}

function pairUp(
  search: Search,
  { hold }: Pass,
  welcome: Welcome,
  seat: Seat,
  short: readonly Seat[],
): boolean {
  const candidates = sample(short, search.random);
  // Moving other matches comes second: it costs more, and disturbs the opening round robins.
  for (const findWeek of [sharedWeek, clearWeek]) {
    for (const opponent of candidates) {
      if (opponent === seat || !hasRoom(opponent)) continue;
      if (!welcome(seat, opponent) || !welcome(opponent, seat)) continue;
      const week = findWeek(search, seat, opponent);
      if (week === undefined) continue;
      search.board.book({ seat, opponent, week, hold });
      return true;
    }
  }
  return false;
}

function takeOver(search: Search, pass: Pass, welcome: Welcome, seat: Seat): boolean {
  const { board, random } = search;
  for (const opponent of sample(pass.seats, random)) {
    if (opponent === seat || !welcome(seat, opponent)) continue;
    const loose = [...opponent.bookings.values()].filter(
      (booking) => booking.hold <= pass.undoes && booking.opponent !== seat,
    );
    for (const booking of shuffled(loose, random)) {
      const restore = board.checkpoint();
      board.cancel(booking);
      const week = welcome(opponent, seat) ? clearWeek(search, seat, opponent) : undefined;
      if (week !== undefined) {
        board.book({ seat, opponent, week, hold: pass.hold });
        return true;
      }
      restore();
    }
  }
  return false;
}

/** A run of seats from a random start, wrapping round. The seats are already in random order. */
function sample(seats: readonly Seat[], random: Random): Seat[] {
  const start = Math.floor(random() * seats.length);
  const run = seats.slice(start, start + SAMPLE_SIZE);
  return run.concat(seats.slice(0, Math.min(start, SAMPLE_SIZE - run.length)));
}
