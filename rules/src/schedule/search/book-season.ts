import { groupBy } from '../../collections';
import { shuffled } from '../../random';
import type { Random } from '../../random';
import { roundRobinGroups } from '../groups';
import type { PlayerPair, ScheduleRequest } from '../schedule';
import { SCHEDULE_RULES } from '../schedule-rules';
import { Board, freeWeeks, hasRoom, HOLD, meetings } from './board';
import type { Booking, Seat } from './board';
import { fillEmptyWeeks, setQuotas } from './byes';
import { clearWeek } from './find-week';
import { keepMatches, makeRoomForByes } from './keep-matches';
import { fillingPasses, roundRobinPasses, varietyPasses } from './plan-passes';
import { runPass } from './run-pass';
import { flawless, unmet } from './welcomes';
import type { Welcome } from './welcomes';

/** Decides who meets whom and when, but not where. Returns the new matches alone. */
export function bookSeason(request: ScheduleRequest, random: Random): Booking[] {
  const { players, standing = [], replacing = [], rivals = [], agreements = [] } = request;
  const rules = SCHEDULE_RULES[request.kind];
  const weeks = [...new Set(request.weeks)].sort((a, b) => a - b);
  const byId = players.toSorted((a, b) => a.id - b.id);
  const board = new Board(shuffled(byId, random));
  const search = { board, random, weeks };

  const playing = new Set(players.map(({ id }) => id));
  function* yetToMeet(pairs: readonly PlayerPair[]): Generator<[Seat, Seat]> {
    for (const [one, other] of pairs) {
      if (one === other || !playing.has(one) || !playing.has(other)) continue;
      const seats: [Seat, Seat] = [board.seatOf(one), board.seatOf(other)];
      if (meetings(...seats) === 0) yield seats;
    }
  }

  for (const { week, home, road } of standing) {
    board.book({ seat: board.seatOf(home), opponent: board.seatOf(road), week, hold: HOLD.pinned });
  }
  for (const venue of ['home', 'road'] as const) {
    for (const [player, played] of groupBy(standing, (match) => match[venue])) {
      if (played.length >= rules.matches / 2) board.seatOf(player).spentVenue = venue;
    }
  }
  const stood = new Set(board.bookings());

  // Booked even if that week is not being filled yet, which keeps rivals apart until it is.
  for (const [seat, opponent] of yetToMeet(rivals)) {
    for (const week of freeWeeks(seat, freeWeeks(opponent, [rules.lastWeek]))) {
      board.book({ seat, opponent, week, hold: HOLD.pinned });
    }
  }
  const playable = replacing.filter(({ home, road }) => playing.has(home) && playing.has(road));
  setQuotas(search, rules.matches, playable);
  const worthKeeping = makeRoomForByes(board, playable);

  for (const [seat, opponent] of yetToMeet(agreements.map((agreement) => agreement.players))) {
    const week = [seat, opponent].every(hasRoom) ? clearWeek(search, seat, opponent) : undefined;
    if (week !== undefined) board.book({ seat, opponent, week, hold: HOLD.agreed });
  }

  const groupOf = new Map(
    roundRobinGroups(board.seats, rules).flatMap((group) =>
      group.members.map((seat) => [seat, group] as const),
    ),
  );
  const groupMate: Welcome = (seat, other) =>
    groupOf.has(seat) && groupOf.get(seat) === groupOf.get(other) && unmet(seat, other);
  keepMatches(board, worthKeeping, groupMate, HOLD.roundRobin);
  for (const pass of roundRobinPasses(board.seats, weeks, rules)) runPass(search, pass);

  keepMatches(board, worthKeeping, flawless(rules), HOLD.free);
  // In mid-season, moving few matches counts for more than variety.
  if (standing.length === 0 || replacing.length === 0) {
    for (const pass of varietyPasses(board.seats, weeks, rules)) runPass(search, pass);
  }
  for (const pass of fillingPasses(board.seats, weeks, rules)) runPass(search, pass);
  fillEmptyWeeks(search);

  return board.bookings().filter((booking) => !stood.has(booking) && weeks.includes(booking.week));
}
