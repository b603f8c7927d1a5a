import { sampleGame, sampleWeek } from '../testing/sample-season';
import { drawingTime, planOvertimeRound, publishingTime, spareQuarterGame } from './timing';

const HOUR = 3_600_000;
const game = (n, hours, fields = {}) =>
  sampleGame(1, n, { status: 'scheduled', kickoff: hours * HOUR, ...fields });
const match = (id, waitingFor, guesses = [40, 40]) => ({
  match: { id },
  waitingFor,
  sides: { home: { card: { tiebreaker: guesses[0] } }, road: { card: { tiebreaker: guesses[1] } } },
});
const plan = (candidates, games, usual = 100) =>
  planOvertimeRound({ candidates, games, usualDeadline: usual * HOUR, now: 0 });

test('a sheet is due on the first morning or a day before the deadline, a draw at noon after the week', () => {
  expect(publishingTime(sampleWeek(1, { startsAt: 0, deadline: 90 * HOUR }))).toBe(9 * HOUR);
  expect(publishingTime(sampleWeek(1, { startsAt: 0, deadline: 11 * HOUR }))).toBe(-13 * HOUR);
  expect(drawingTime(sampleWeek(1, { endsAt: 0 }))).toBe(12 * HOUR);
});

test.each([
  ['the usual deadline', 40, 40],
  ['kickoff, if that is sooner', 100, 60],
  ['kickoff, if the usual deadline is too near', 2, 60],
])('a level match guesses at the first game that leaves time, until %s', (_, usual, deadline) => {
  const games = [
    game(1, -1, { status: 'live' }),
    game(2, 11),
    game(3, 36, { timeUnknown: true }),
    game(4, 60),
  ];
  expect(plan([match(1, 'overtime-round'), match(2, null)], games, usual)).toEqual({
    game: 104,
    team: 8,
    deadline: deadline * HOUR,
    matches: [1],
  });
});

test('the last game takes in matches that can still end level, unless the Tiebreaker game must settle them', () => {
  const candidates = [
    match(1, null),
    match(2, 'tiebreaker-game', [40, 44]),
    match(3, null, [40, 41]),
  ];
  const played = game(1, -5, { status: 'final' });
  expect(plan(candidates, [played, game(2, 20)]).matches).toEqual([1, 2]);
  expect(plan(candidates, [played, game(2, 20), game(3, 90)])).toBeNull();
  expect(plan(candidates, [game(1, -1, { status: 'live' }), game(2, 20)])).toBeNull();
  expect(plan([match(1, 'overtime-round')], [played])).toBeNull();
});

test("a quarter game is replaced by its week's last game, if one leaves time", () => {
  const games = [
    game(1, 20),
    game(2, 30),
    game(3, 40, { status: 'cancelled' }),
    game(4, 50, { week: 2 }),
  ];
  expect(spareQuarterGame(games, sampleWeek(1), 0)).toBe(102);
  expect(spareQuarterGame(games, sampleWeek(1), 20 * HOUR)).toBeNull();
});
