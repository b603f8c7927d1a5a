import type { Pairing, Roster } from '../schedule';
import { roster, weeksFrom } from '../testing/rosters';
import { auditMatch, auditSchedule } from './audit-schedule';

const match = (week: number, home: number, road: number): Pairing => ({ week, home, road });
const league: Roster = { kind: 'cfl', players: roster([4, 4], 12) };
const messages = (warnings: { message: string }[]) => warnings.map(({ message }) => message);

/** The circle method: in week w, w + k hosts w - k (mod 13) for k from 1 to 6, and w sits out. */
const ROUND_ROBIN_OF_13 = weeksFrom(1, 13).flatMap((week) =>
  weeksFrom(1, 6).map((k) => match(week, ((week + k - 1) % 13) + 1, ((week - k + 12) % 13) + 1)),
);

describe('a whole schedule', () => {
  const thirteen: Roster = { kind: 'cfl', players: roster([13]) };

  test('a round robin of 13 keeps every rule', () => {
    expect(auditSchedule(thirteen, ROUND_ROBIN_OF_13, [])).toEqual([]);
  });

  test('without its first match, players 2 and 13 are short', () => {
    const asked: Roster = {
      ...thirteen,
      rivals: [[2, 13]],
      agreements: [{ players: [2, 13], lastHome: null }],
    };
    expect(messages(auditSchedule(asked, ROUND_ROBIN_OF_13.slice(1), []))).toEqual([
      'Nobody should have more than one bye, but player 2 plays in 11 of 13 weeks; player 13 plays in 11 of 13 weeks.',
      'A division, or a conference without divisions, should play a round robin, but in conference 1, player 2, player 13 miss an opponent.',
      'Named rivals should meet in week 13, but player 2 and player 13 do not meet.',
      'Players with a standing agreement should meet, and alternate home from season to season, but player 2 and player 13 do not meet.',
    ]);
  });

  test('with one match turned round, home and road are uneven', () => {
    const turned = [match(1, 13, 2), ...ROUND_ROBIN_OF_13.slice(1)];
    expect(messages(auditSchedule(thirteen, turned, []))).toEqual([
      'A player should have 6 matches at home and 6 on the road, but player 2 has 5 and 7; player 13 has 7 and 5.',
    ]);
  });

  test('a KFL week leaves out one player at most, and a long list is cut short', () => {
    const warnings = auditSchedule({ kind: 'kfl', players: roster([], 10) }, [match(1, 1, 2)], [1]);
    expect(messages(warnings)).toEqual([
      'A season has 12 regular weeks, but this schedule covers 1.',
      'Only the odd player out should have a bye, but week 1 leaves out player 3, player 4, player 5, player 6, player 7, player 8, and 2 more.',
    ]);
    expect(warnings[1]?.players).toEqual(weeksFrom(3, 10));
  });

  test('KFL division opponents must meet, unless there are more of them than weeks', () => {
    const broken = (size: number) =>
      auditSchedule({ kind: 'kfl', players: roster([[size]]) }, [], [12]).map(({ rule }) => rule);
    expect(broken(4)).toContain('round-robin');
    expect(broken(16)).not.toContain('round-robin');
  });
});

describe('a match made by hand', () => {
  const hosting = (weeks: number) => weeksFrom(1, weeks).map((week) => match(week, 9, 9 + week));

  test.each<[string, Partial<Roster>, Pairing[], Pairing, string]>([
    [
      'a second meeting',
      {},
      [match(1, 1, 2)],
      match(2, 2, 1),
      'player 1 and player 2 meet 2 times',
    ],
    ['a second match in a week', {}, [match(1, 1, 2)], match(1, 1, 3), 'player 1 does in week 1'],
    [
      'a third member of another conference',
      {},
      [match(1, 1, 5), match(2, 6, 1)],
      match(3, 1, 7),
      'player 1 meets 3 of conference 2',
    ],
    ['a seventh home match', {}, hosting(6), match(7, 9, 1), 'player 9 has 7 and 0'],
    ['rivals meeting early', { rivals: [[1, 2]] }, [], match(4, 1, 2), 'meet in week 4'],
    ['a rival taken in week 13', { rivals: [[1, 2]] }, [], match(13, 3, 2), 'do not meet'],
    [
      'the same host as last season',
      { agreements: [{ players: [1, 2], lastHome: 2 }] },
      [],
      match(3, 2, 1),
      'meet with player 2 at home again',
    ],
  ])('%s draws one warning', (_, arranged, standing, added, fault) => {
    expect(messages(auditMatch({ ...league, ...arranged }, standing, added))).toEqual([
      expect.stringContaining(fault),
    ]);
  });

  test('a 13th match draws a warning', () => {
    const warnings = auditMatch(
      { ...league, players: roster([], 14) },
      ROUND_ROBIN_OF_13,
      match(1, 1, 14),
    );
    expect(messages(warnings)).toContain('A player should have 12 matches, but player 1 has 13.');
  });

  test('an agreement is judged by the first meeting', () => {
    const agreed: Roster = { ...league, agreements: [{ players: [1, 2], lastHome: 2 }] };
    expect(auditMatch(agreed, [match(5, 2, 1)], match(1, 1, 2))).toMatchObject([
      { rule: 'repeat-opponent' },
    ]);
  });

  test('what was wrong before is not blamed on it', () => {
    expect(auditMatch(league, [match(1, 1, 2), match(2, 1, 2)], match(3, 1, 3))).toEqual([]);
  });
});
