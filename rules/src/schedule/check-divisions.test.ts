import { checkDivisions } from './check-divisions';
import { roster } from './testing/rosters';

const names = {
  player: new Map([[9, 'Ada Sample']]),
  conference: new Map([[1, 'Coastal']]),
  division: new Map([
    [101, 'East'],
    [102, 'West'],
  ]),
};

test('equal divisions, no divisions and independents pass', () => {
  const players = roster([[4, 4], [3, 3, 3], [4, 4, 4, 4], 13], 3);
  expect(checkDivisions({ kind: 'cfl', players })).toEqual([]);
});

test.each([
  [[5, 3], 'not equal in size: East has 5, West has 3.', 'Move players until each has 4.'],
  [[5, 4], 'not equal in size: East has 5, West has 4.', '9 members do not split into 2'],
  [[8], 'Coastal has only one division', 'Split it into two or more'],
  [[3, 3, 3, 3], 'Coastal has 4 divisions and 12 members.', 'four need 16 members'],
])('divisions of %j are refused', (sizes, reason, remedy) => {
  expect(checkDivisions({ kind: 'cfl', players: roster([sizes]), names })).toEqual([
    {
      conference: 1,
      reason: expect.stringContaining(reason),
      remedy: expect.stringContaining(remedy),
    },
  ]);
});

test('a member left out of the divisions is named', () => {
  const players = [...roster([[4, 4]]), { id: 9, conference: 1, division: null }];
  expect(checkDivisions({ kind: 'cfl', players, names })).toMatchObject([
    { reason: 'Coastal has divisions, but none for Ada Sample.' },
  ]);
});

test('KFL divisions may be of any size', () => {
  expect(checkDivisions({ kind: 'kfl', players: roster([[5, 3], [2]]) })).toEqual([]);
});
