import { generateSchedule } from './generate-schedule';
import type { Pairing, PlayerPair, ScheduleRequest } from './schedule';
import { matchesOf, opponentsOf, roster, weeksFrom } from './testing/rosters';

const MIXED_64 = roster([[8, 8], [6, 6], 10, 8, [4, 4]], 10);
const FOUR = [4, 4, 4, 4];
const KFL_32 = roster([FOUR, FOUR]);

const cfl = (players: ScheduleRequest['players'], more: Partial<ScheduleRequest> = {}) =>
  generateSchedule({ kind: 'cfl', players, weeks: weeksFrom(1, 13), seed: 1, ...more });
const kfl = (players: ScheduleRequest['players'], more: Partial<ScheduleRequest> = {}) =>
  generateSchedule({ kind: 'kfl', players, weeks: weeksFrom(1, 12), seed: 1, ...more });
const rulesBroken = ({ warnings }: ReturnType<typeof cfl>) => warnings.map(({ rule }) => rule);
const between = (matches: Pairing[], one: number, other: number) =>
  matchesOf(matchesOf(matches, one), other);

describe('ordinary rosters', () => {
  test.each([
    ['mixed conferences and independents', MIXED_64],
    ['eight conferences of 8', roster([8, 8, 8, 8, 8, 8, 8, 8])],
    ['four divided conferences of 16', roster([FOUR, FOUR, [8, 8], [8, 8]])],
    ['five conferences of 12 and 4 independents', roster([12, 12, 12, 12, 12], 4)],
    ['three conferences of 9, which need both outside matches', roster([9, 9, 9])],
    ['one conference of 13', roster([13])],
    ['13 independents', roster([], 13)],
  ])('CFL, %s: 12 opponents, 6 at home, and no warning', (_, players) => {
    const { matches, warnings } = cfl(players);
    expect(warnings).toEqual([]);
    for (const { id } of players) {
      expect(new Set(opponentsOf(matches, id)).size).toBe(12);
      expect(matches.filter(({ home }) => home === id)).toHaveLength(6);
      expect(matches.filter(({ road }) => road === id)).toHaveLength(6);
    }
  });

  test('every member of a divided conference has 8 conference matches', () => {
    const { matches } = cfl(MIXED_64);
    const counts = weeksFrom(1, 16).map((id) => opponentsOf(matches, id).filter((o) => o <= 16));
    expect(counts.map(({ length }) => length)).toEqual(Array(16).fill(8));
  });

  test('KFL divisions of 4 meet in weeks 1 to 3, and everyone plays every week', () => {
    const { matches, warnings } = kfl(KFL_32);
    const division = (id: number) => Math.ceil(id / 4);
    const weeks = matches.filter((m) => division(m.home) === division(m.road)).map((m) => m.week);
    expect(warnings).toEqual([]);
    expect(matches).toHaveLength(192);
    expect(weeks).toEqual([1, 2, 3].flatMap((week) => Array(16).fill(week)));
  });

  test('an odd KFL field gives 12 different players one bye', () => {
    const players = roster([[5, 5, 5]]);
    const { matches, warnings } = kfl(players);
    const counts = players.map(({ id }) => matchesOf(matches, id).length).sort();
    expect(counts).toEqual([...Array(12).fill(11), 12, 12, 12]);
    expect(warnings).toEqual([]);
  });

  test('the seed decides the schedule, and the order of the roster does not', () => {
    expect(cfl(MIXED_64.toReversed())).toEqual(cfl(MIXED_64));
    expect(cfl(MIXED_64, { seed: 2 })).not.toEqual(cfl(MIXED_64));
  });

  test('a league too large for one sample or one chain is still perfect', () => {
    expect(kfl(roster([], 400)).warnings).toEqual([]);
  });
});

describe('rivals and agreements', () => {
  test('rivals meet in week 13 only, even inside a full round robin', () => {
    const rivals = [1, 3, 5, 7, 9, 11].map((id): PlayerPair => [id, id + 1]);
    const { matches, warnings } = cfl(roster([13]), { rivals });
    expect(warnings).toEqual([]);
    for (const pair of rivals) expect(between(matches, ...pair)).toMatchObject([{ week: 13 }]);
  });

  test('rivals are kept apart while week 13 does not exist yet', () => {
    const { matches } = cfl(roster([], 14), { rivals: [[1, 2]], weeks: weeksFrom(1, 12) });
    expect(between(matches, 1, 2)).toEqual([]);
  });

  test('whoever was on the road last season is at home', () => {
    const agreements = [
      { players: [1, 64] as const, lastHome: 1 },
      { players: [2, 63] as const, lastHome: 63 },
      { players: [3, 62] as const, lastHome: null },
    ];
    const { matches, warnings } = cfl(MIXED_64, { agreements, rivals: [[1, 64]] });
    expect(warnings).toEqual([]);
    expect(between(matches, 1, 64)).toEqual([{ week: 13, home: 64, road: 1 }]);
    expect(between(matches, 2, 63)).toMatchObject([{ home: 2 }]);
    expect(between(matches, 3, 62)).toHaveLength(1);
  });

  test('a pair with someone who has left is ignored', () => {
    const agreements = [{ players: [98, 2] as const, lastHome: 2 }];
    expect(cfl(MIXED_64, { rivals: [[1, 99]], agreements }).warnings).toEqual([]);
  });

  test('a 13th agreement cannot be kept', () => {
    const agreements = weeksFrom(2, 14).map((id) => ({
      players: [1, id] as const,
      lastHome: null,
    }));
    expect(cfl(roster([], 20), { agreements }).warnings).toMatchObject([
      { rule: 'agreement', players: [1, 14] },
    ]);
  });
});

describe('rosters that allow no perfect schedule', () => {
  test('two players and one week', () => {
    const schedule = cfl(roster([], 2), { weeks: [1] });
    expect(between(schedule.matches, 1, 2)).toMatchObject([{ week: 1 }]);
    expect(rulesBroken(schedule)).toEqual(['short-season']);
  });

  test('two players meet every week and take turns at home', () => {
    const { matches } = cfl(roster([], 2));
    expect(matches.map(({ week }) => week)).toEqual(weeksFrom(1, 13));
    expect(matches.slice(1).map(({ home }) => home)).toEqual(
      matches.slice(0, -1).map((m) => m.road),
    );
  });

  test('a league of 8 repeats opponents, never three times, instead of taking more byes', () => {
    const schedule = cfl(roster([8]));
    expect(schedule.matches).toHaveLength(48);
    expect(rulesBroken(schedule)).toEqual(['repeat-opponent']);
    for (const other of weeksFrom(2, 8)) {
      expect([1, 2]).toContain(between(schedule.matches, 1, other).length);
    }
  });

  test('three players share 13 matches as 9, 9 and 8', () => {
    const { matches } = cfl(roster([], 3));
    expect([1, 2, 3].map((id) => matchesOf(matches, id).length).sort()).toEqual([8, 9, 9]);
  });

  test.each([0, 1, 2, 3, 4, 5])('four players leave no week empty (seed %i)', (seed) => {
    const { matches } = cfl(roster([], 4), { seed });
    expect(matches).toHaveLength(24);
    expect(new Set(matches.map(({ week }) => week)).size).toBe(13);
  });

  test('two conferences of 8 exceed the conference limit before they repeat', () => {
    expect(rulesBroken(cfl(roster([8, 8])))).toEqual(['other-conference']);
  });

  test('a lone independent beside a conference of 13 still plays 12', () => {
    const schedule = cfl(roster([13], 1));
    expect(matchesOf(schedule.matches, 14)).toHaveLength(12);
    expect(rulesBroken(schedule)).toContain('round-robin');
  });

  test('an undivided conference of 16 is told to split', () => {
    expect(cfl(roster([16])).warnings).toMatchObject([
      { rule: 'round-robin', message: expect.stringContaining('conference 1 has 16 members') },
    ]);
  });

  test('nobody, and one player, get no match', () => {
    expect(cfl([]).matches).toEqual([]);
    expect(cfl(roster([], 1))).toMatchObject({ matches: [], warnings: [{ players: [1] }] });
  });
});

describe('rescheduling', () => {
  const after = (matches: Pairing[], locked: number, last: number) => ({
    standing: matches.filter(({ week }) => week <= locked),
    replacing: matches.filter(({ week }) => week > locked),
    weeks: weeksFrom(locked + 1, last),
    seed: 7,
  });

  test.each([2, 6, 10])('an unchanged roster keeps its matches after week %i', (locked) => {
    const request = after(cfl(MIXED_64).matches, locked, 13);
    const { matches, warnings } = cfl(MIXED_64, request);
    expect(warnings).toEqual([]);
    expect(new Set(matches)).toEqual(new Set(request.replacing));
  });

  test('a late entry plays the 9 weeks left, and most other matches stay', () => {
    const request = after(cfl(MIXED_64).matches, 4, 13);
    const { matches, warnings } = cfl(
      [...MIXED_64, { id: 65, conference: null, division: null }],
      request,
    );
    const old = new Set(request.replacing.map((match) => JSON.stringify(match)));
    expect(warnings).toMatchObject([{ rule: 'too-few-matches', players: [65] }]);
    expect(matchesOf(matches, 65).length).toBeGreaterThanOrEqual(8);
    expect(matches.filter((m) => old.has(JSON.stringify(m))).length).toBeGreaterThan(old.size / 2);
  });

  test('after a KFL dropout the opponents get a bye, and nothing else moves', () => {
    const request = after(kfl(KFL_32).matches, 4, 12);
    const { matches, warnings } = kfl(KFL_32.slice(1), request);
    expect(new Set(matches)).toEqual(
      new Set(request.replacing.filter(({ home, road }) => home !== 1 && road !== 1)),
    );
    expect(warnings).toEqual([]);
  });

  test('a late KFL entry plays every week left, and the byes go to different players', () => {
    const players = [...KFL_32, { id: 33, conference: null, division: null }];
    const { matches, warnings } = kfl(players, after(kfl(KFL_32).matches, 4, 12));
    expect(matchesOf(matches, 33)).toHaveLength(8);
    expect(warnings).toMatchObject([{ rule: 'too-few-matches', players: [33] }]);
  });

  test('a match made by hand stands, and its pair does not meet again', () => {
    const { matches, warnings } = cfl(MIXED_64, { standing: [{ week: 5, home: 2, road: 1 }] });
    expect(warnings).toEqual([]);
    expect(between(matches, 1, 2)).toEqual([]);
    expect(matches).toHaveLength(64 * 6 - 1);
  });

  test('a last week that is added late is paired, not left as a bye for all', () => {
    const standing = cfl(roster([], 14), { weeks: weeksFrom(1, 12) }).matches;
    expect(cfl(roster([], 14), { standing, weeks: [13] }).matches).toHaveLength(7);
  });
});
