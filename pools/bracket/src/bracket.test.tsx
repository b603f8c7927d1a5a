import { ann, LOCK, ownEntry, poolRecord, renderPool } from '@drawsheet/player-app/testing';
import { act, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { definition } from './definition';
import { blankField, seedTeam } from './field/seeding';
import { markOf } from './following/marks';
import { writeRuleBook } from './rule-book';
import { percent } from './state/wording';

const teams = ['Otters', 'Voles', 'Stoats', 'Hares'].map((name, at) => ({ id: at + 1, name }));
const pairing = (ids, winner = null) => ({
  sides: ids.map((team) => ({ team, picked: null })),
  winner,
  game: 9,
});
const semis = {
  round: 1,
  name: 'Semifinals',
  points: 1,
  games: [pairing([1, 4]), pairing([2, 3])],
  won: [],
  open: [1, 2, 3, 4],
};
const final = { ...semis, round: 2, name: 'Final', points: 2, games: [pairing([null, null])] };
const open = {
  field: [teams],
  teams,
  locks_at: LOCK,
  state: 'open',
  rounds: [semis, final],
  total: null,
  misfits: [],
};
const settings = { round_points: [1, 2, 4, 8], entries: 2 };
const entryWith = (id, rounds, tiebreaker = null) => ({
  ...ownEntry(id),
  picks: rounds ? [{ round: 1, version: 1, rounds, tiebreaker }] : [],
});

const show = ({ pool = {}, ...answers } = {}) =>
  renderPool(definition, {
    getPool: poolRecord({ field: [teams], settings, ...pool }),
    getBracket: open,
    listPoolGames: [],
    savePicks: ({ body }) => ({ ...body, round: 1, version: 2 }),
    ...answers,
  });

const game = (name) => screen.findByRole('group', { name });
const tap = async (name, team) => userEvent.click(within(await game(name)).getByText(team));
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

test('only a whole bracket with a readable guess is sent', async () => {
  const { sent } = show();
  await tap('Otters against Hares', 'Hares');
  await press('Save');
  await press('Fill the rest');
  await userEvent.type(screen.getByLabelText(/Tiebreaker/), '4x');
  await press('Save');
  expect(screen.getByRole('alert').textContent).toBe('Use a whole number from 0 to 999');
  expect(sent('savePicks')).toEqual([]);
  await userEvent.type(screen.getByLabelText(/Tiebreaker/), '{Backspace}５ ');
  await press('Save');
  expect(sent('savePicks')[0].body).toMatchObject({ rounds: [[4, 2], [2]], tiebreaker: 45 });
});

test('moving on to the next round takes the focus only from the round that was left', async () => {
  jest.useFakeTimers();
  const user = userEvent.setup({ advanceTimers: jest.advanceTimersByTime });
  show();
  await user.click(await screen.findByRole('button', { name: 'Fill by seed' }));
  await user.type(screen.getByLabelText(/Tiebreaker/), '4');
  act(() => jest.advanceTimersByTime(1000));
  expect(screen.getByRole('radio', { name: /Final/ })).toBeChecked();
  expect(screen.getByLabelText(/Tiebreaker/)).toHaveFocus();
});

test('a change says what it undid, and clearing can be taken back', async () => {
  show({ getEntry: entryWith(1, [[2, 1], [1]]) });
  await screen.findByText('Saved');
  await tap('Otters against Hares', 'Hares');
  screen.getByText('That undid Otters (Final).');
  await press('Undo');
  await press('Clear');
  expect(screen.queryAllByRole('button', { pressed: true })).toEqual([]);
  await press('Undo');
  screen.getByText('Saved');
});

test('a second entry starts as a copy, less what a change of field has undone', async () => {
  show({
    pool: { own_entries: [ownEntry(1), ownEntry(2)], entry_limit: 2 },
    path: '?entry=2',
    getEntry: ({ path }) =>
      path.includes('/entries/1/') ? entryWith(1, [[1, 77], [77]], 30) : entryWith(2),
  });
  await press('Copy Entry 1');
  await screen.findByText('1 of 3 picked');
  expect(screen.getByLabelText(/Tiebreaker/).value).toBe('30');
});

test('a bracket that no longer fits asks to be mended', async () => {
  show({ getEntry: entryWith(1, [[1, 77], [1]]) });
  await screen.findByText('The field has changed');
});

test('results are tried on top of the real ones, and taken back by a second tap', async () => {
  const place = { entry: 1, name: 'Entry 1', user: ann.id, rank: 2, points: 1, max_points: 4 };
  const played = { ...semis, games: [pairing([1, 4], 1), semis.games[1]], won: [1], open: [2, 3] };
  const { sent } = show({
    path: '/What-if?for=1',
    getBracket: { ...open, state: 'locked', rounds: [played, final] },
    listContenders: [],
    bracketChances: {
      outcomes: 4,
      first: 1,
      alone: 0,
      games: [],
      standing: place,
      leaders: [place],
      needs: [
        { round: 1, team: 3 },
        { round: 2, team: 3 },
      ],
    },
  });
  await screen.findByText('It needs Stoats to win it all.');
  expect(within(await game('Otters against Hares')).queryByRole('button')).toBeNull();
  await tap('Voles against Stoats', 'Stoats');
  await tap('Otters against Stoats', 'Stoats');
  expect(sent('bracketChances').at(-1).query.suppose).toBe('1:3,2:3');
  await tap('Voles against Stoats', 'Stoats');
  expect(screen.queryAllByRole('button', { pressed: true })).toEqual([]);
});

test('a pick is wrong where its team lost, void where nobody won, and dead where it never came', () => {
  const round = {
    games: [pairing([1, 4]), pairing([2, 3]), pairing([5, null])],
    won: [1],
    open: [5],
  };
  expect([1, 4, 2, 5, 6].map((team) => markOf(round, team))).toEqual([
    'right',
    'wrong',
    'void',
    'open',
    'dead',
  ]);
});

test('seeding a team fills in its opponent, and never lists one twice', () => {
  const games = [['Bills', 'Steelers']];
  const seeded = seedTeam(blankField([7, 7]), { list: 1, index: 1 }, 'Bills', games);
  expect(seeded[1]).toEqual(['', 'Bills', '', '', '', '', 'Steelers']);
  expect(seedTeam(seeded, { list: 1, index: 6 }, 'Bills', games)[1]).toEqual([
    '',
    'Steelers',
    '',
    '',
    '',
    '',
    'Bills',
  ]);
  expect(
    seedTeam(blankField([12]), { list: 0, index: 0 }, 'Bills', games)
      .flat()
      .join(''),
  ).toBe('Bills');
});

test('a share that is neither nothing nor all never looks it', () => {
  expect([0, 1, 4096, 32_767, 32_768].map((part) => percent(part, 32_768))).toEqual([
    '0%',
    '<0.1%',
    '12.5%',
    '>99.9%',
    '100%',
  ]);
});

test.each([
  [[7, 7], 'Wild card: 1 point a pick, 6 games', 30],
  [[12], 'Quarterfinals: 2 points a pick, 4 games', 28],
  [[8], '1 plays 8, 2 plays 7, 3 plays 6 and 4 plays 5', 12],
])('the rules of a field of %j have its own figures', (shape, phrase, perfect) => {
  const book = JSON.stringify(writeRuleBook({ field: blankField(shape), settings, rounds: [] }));
  expect(book).toContain(phrase);
  expect(book).toContain(`A perfect bracket scores ${perfect}.`);
});
