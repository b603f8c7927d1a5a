import {
  ann,
  bob,
  LOCK,
  NOW,
  ownEntry,
  poolGame,
  poolRecord,
  refusal,
  renderPool,
} from '../testing/render-pool';
import { fetchRaw } from '@drawsheet/api-client';
import { QueryState } from '@drawsheet/shared-ui';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { House } from 'lucide-react';
import { CopyPicks, GameList, PoolHome, SaveBar, useGames, usePicks } from '../pools';

/** The smallest format: an entry picks one word. */
function Home() {
  const games = useGames(1).data ?? [];
  const picks = usePicks({
    round: 1,
    fromSaved: (stored) => stored?.word ?? '',
    toBody: (word) => ({ word }),
    fit: (word) => word.trim(),
  });
  return (
    <PoolHome title="Words">
      <GameList games={games} />
      <p>{games.filter(({ locked }) => locked).length} locked</p>
      <CopyPicks picks={picks} />
      <QueryState query={picks.query}>
        {() => (
          <input
            aria-label="Word"
            value={picks.value}
            onChange={({ target }) => picks.change(target.value)}
          />
        )}
      </QueryState>
      <button onClick={() => picks.saveAs(`${picks.value}!`)}>Add and save</button>
      <SaveBar picks={picks} summary="One word" />
    </PoolHome>
  );
}

const definition = {
  pages: () => [{ path: '', label: 'Picks', icon: House, Page: Home }],
  rules: async ({ settings }) => [{ title: 'Words', rules: [`Up to ${settings.cap} letters.`] }],
  settings: () => [
    {
      name: 'strict',
      label: 'Spelling',
      options: [
        { value: false, label: 'Loose' },
        { value: true, label: 'Strict' },
      ],
    },
    { name: 'cap', label: 'Letters', min: 1, max: 20, blank: 'Any' },
    { name: 'shares', label: 'Shares', min: 0, max: 100, parts: ['First', 'Second'] },
  ],
  standings: () => ({
    columns: [{ label: 'Points', short: 'Pts', cell: (row) => row.points }],
    byRound: true,
    summary: (row) => `${row.points} pts`,
    isRanked: (row) => row.points > 0,
  }),
  EntryPicks: ({ entry }) => <p>Picked {entry.picks[0].word}</p>,
};

/** A server that keeps each entry's word, and refuses a save that was made from an older one. */
function wordServer(words = {}) {
  const entryIn = ({ path }) => Number(/entries\/(\d+)/.exec(path)[1]);
  return {
    words,
    getEntry: (request) => ({
      ...ownEntry(entryIn(request)),
      picks: [words[entryIn(request)] ?? []].flat(),
    }),
    async savePicks(request) {
      // As on any network, the answer comes in a later task.
      await new Promise((resolve) => setTimeout(resolve));
      const { word, version } = request.body;
      if (version !== (words[entryIn(request)]?.version ?? 0))
        return refusal(409, 'Changed elsewhere', 'stale_picks');
      return (words[entryIn(request)] = { round: 1, word, version: version + 1, saved_at: NOW });
    },
  };
}

const field = () => screen.findByLabelText('Word');
const type = async (value, label = 'Word') =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
const press = async (name, role = 'button') =>
  fireEvent.click(await screen.findByRole(role, { name }));
const saved = (word, version = 1) => ({ round: 1, word, version, saved_at: NOW });

describe('saving', () => {
  test('a draft outlives the page, and the first save takes the entry', async () => {
    const server = wordServer();
    const getPool = poolRecord({ own_entries: [], price_cents: 1000 });
    const first = renderPool(definition, { ...server, getPool });
    await screen.findByText('No picks yet');
    await type('otter');
    expect(screen.getByText('Not saved')).toBeVisible();
    expect(screen.getByText(/Saving enters you, for \$10.00/)).toBeVisible();
    first.unmount();

    const { answers, sent } = renderPool(definition, { ...server, getPool });
    answers.createEntry = () => {
      answers.getPool = poolRecord({ own_entries: [ownEntry(7)] });
      return ownEntry(7);
    };
    expect(await field()).toHaveValue('otter');
    await press('Add and save');
    await press('Add and save');
    await screen.findByText('Saved');
    expect(sent('createEntry')).toHaveLength(1);
    expect(server.words).toEqual({ 7: saved('otter!!', 2) });
    expect(Object.keys(localStorage).filter((key) => key.includes('draft'))).toEqual([]);
  });

  test('what is picked during a slow save is kept, and saves on top of it', async () => {
    const server = wordServer();
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    const savePicks = (request) => held.then(() => server.savePicks(request));
    const { sent } = renderPool(definition, { ...server, savePicks });
    await type('vole');
    await press('Save picks');
    await waitFor(() => expect(sent('savePicks')).toHaveLength(1));
    await type('');
    answer();
    await waitFor(() =>
      expect(screen.getByRole('button', { name: 'Save picks' })).toHaveAttribute(
        'aria-disabled',
        'false',
      ),
    );
    expect(await field()).toHaveValue('');
    await press('Save picks');
    await screen.findByText('Saved');
    expect(server.words[1]).toEqual(saved('', 2));
  });

  test.each([
    ['Keep the saved picks', 'theirs'],
    ['Replace them with these', 'mine'],
  ])('picks saved elsewhere are not overwritten unasked: %s', async (choice, word) => {
    const server = wordServer({ 1: saved('old') });
    renderPool(definition, server);
    await type('mine');
    server.words[1] = saved('theirs', 2);
    await press('Save picks');
    await press(choice);
    await screen.findByText('Saved');
    expect(await field()).toHaveValue(word);
    expect(server.words[1].word).toBe(word);
  });

  test('a refusal says why and loses nothing, and a save made offline goes once back online', async () => {
    const server = wordServer();
    const { answers } = renderPool(definition, { ...server, savePicks: refusal(400, 'Too rude') });
    await type('stoat');
    await press('Save picks');
    expect(await screen.findByRole('alert')).toHaveTextContent('Too rude');
    answers.savePicks = refusal(0);
    await press('Save picks');
    await screen.findByText(/out of reach/);
    answers.savePicks = server.savePicks;
    fireEvent(window, new Event('online'));
    await screen.findByText('Saved');
    expect(server.words[1].word).toBe('stoat');
  });

  test.each(['{', 'null', '{"basedOn":1,"value":7}'])(
    'the damaged draft %s is ignored',
    async (text) => {
      localStorage.setItem('drawsheet:pool-draft:1:5:1:1', text);
      renderPool(definition, wordServer({ 1: saved('safe') }));
      expect(await field()).toHaveValue('safe');
    },
  );
});

test('a second entry is named, priced, starts as a copy, and has a draft of its own', async () => {
  const server = wordServer({ 1: saved('otter') });
  const pool = { entry_limit: 2, price_cents: 500 };
  const { answers, sent } = renderPool(definition, { ...server, getPool: poolRecord(pool) });
  answers.createEntry = ({ body }) => {
    answers.getPool = poolRecord({ ...pool, own_entries: [ownEntry(1), ownEntry(2, body)] });
    return ownEntry(2, body);
  };
  await press(/Your entries/);
  await type(' Long shot ', 'Name of another entry');
  await press('Take another entry for $5.00');
  await press('Copy Entry 1');
  await waitFor(async () => expect(await field()).toHaveValue('otter'));
  expect(sent('createEntry')[0].body).toEqual({ name: 'Long shot' });
  expect(sent('savePicks')).toEqual([]);

  await type('otters');
  await press(/Your entries: Long shot/);
  const dialog = within(await screen.findByRole('dialog'));
  expect(dialog.queryByRole('textbox')).toBeNull();
  fireEvent.click(dialog.getByRole('button', { name: /^Entry 1/ }));
  await waitFor(async () => expect(await field()).toHaveValue('otter'));
});

test('standings open on the page of my entry, and lead to rounds and to picks', async () => {
  const rows = Array.from({ length: 120 }, (_, at) => ({
    entry: at + 1,
    name: `Entry ${at + 1}`,
    user: at === 74 ? ann.id : bob.id,
    rank: at + 1,
    points: 200 - at,
  }));
  const rounds = [1, 2].map((round) => ({ round, games: 1, first_lock: LOCK, next_lock: null }));
  const own_entries = [ownEntry(75, { standing: rows[74], position: 74 })];
  const { sent } = renderPool(definition, {
    ...wordServer({ 3: saved('badger') }),
    path: '/Standings',
    getPool: poolRecord({ rounds, own_entries, entry_count: 120 }),
    poolStandings: ({ query }) =>
      query.round ? rows : rows.slice(50).map((row, at) => ({ ...row, position: 50 + at })),
  });
  expect(await screen.findByRole('rowheader', { name: /\(you\)/ })).toHaveTextContent('Entry 75');
  expect(screen.getByText('75th of 120 · 126 pts')).toBeVisible();
  expect(screen.getByRole('button', { name: 'Show the leaders' })).toBeVisible();
  await press('Round 2', 'radio');
  await press('Entry 3', 'link');
  await screen.findByText('Picked badger');
  expect(sent('poolStandings').map(({ query }) => [query.round, query.around])).toEqual([
    [undefined, 75],
    [2, 75],
  ]);
});

test('only a manager has the settings, which are checked, sent as changed, and fixed by a pick', async () => {
  const settings = { strict: false, cap: 8, shares: [60, 40] };
  const player = renderPool(definition, { path: '/Manage' });
  await screen.findByText('Page not found');
  player.unmount();

  const getPool = poolRecord({ settings, is_manager: true });
  const { answers, sent } = renderPool(definition, { path: '/Manage', getPool });
  answers.updatePoolSettings = () => (answers.getPool = { ...getPool, settings_locked: true });
  await type('true', 'Spelling');
  await type('', 'Letters');
  await type('4o', 'Second');
  await press('Save settings');
  expect(await screen.findByRole('alert')).toHaveTextContent('from 0 to 100');
  await type(' 30 ', 'Second');
  await press('Save settings');
  await screen.findByText(/can no longer change/);
  expect(sent('updatePoolSettings').map(({ body }) => body)).toEqual([
    { strict: true, cap: null, shares: [60, 30] },
  ]);
  expect(screen.getByLabelText('Spelling')).toBeDisabled();
});

test('the rules print the pool’s own figures', async () => {
  const getPool = poolRecord({ settings: { cap: 8 }, price_cents: 1250, entry_limit: 2 });
  renderPool(definition, { path: '/Rules', getPool });
  await screen.findByText('Up to 8 letters.');
  await press(/Entries And Money/);
  expect(screen.getByText('The price is $12.50 for each entry.')).toBeVisible();
  expect(screen.getByText(/up to 2 entries/)).toBeVisible();
});

test('a game locks on time with no word from the server, whatever this device’s clock says', async () => {
  const soon = new Date(Date.parse(NOW) + 50).toISOString();
  renderPool(definition, { listPoolGames: [poolGame(1, { locks_at: soon }), poolGame(2)] });
  await screen.findByText('1 locked');
});

/** Gives a function that sends the page an event. */
function openStream() {
  let send;
  const read = () => new Promise((resolve) => (send = resolve));
  fetchRaw.mockResolvedValueOnce({ body: { getReader: () => ({ read }) } });
  return (event) => send({ value: Buffer.from(`data: ${JSON.stringify(event)}\n\n`) });
}

test('points in play cost no request, a final score reloads no game or pick, and any other change reloads the page', async () => {
  const hear = openStream();
  const live = poolGame(1, { status: 'live', locked: true, spread: -3.5 });
  const { requests, answers } = renderPool(definition, {
    listPoolGames: [live, poolGame(2, { spread: -3.5 })],
  });
  await field();
  expect(
    (await screen.findByRole('img', { name: 'Favoured by 3.5' })).parentElement,
  ).toHaveTextContent('Home 2');
  const before = requests.length;
  await act(async () =>
    hear({ version: 2, changed: 'scores', games: [{ ...live, score_home: 21 }] }),
  );
  await screen.findByText('21');
  expect(requests).toHaveLength(before);

  const final = { ...live, status: 'final', outcome: 'decided', winner: 11 };
  await act(async () => hear({ version: 3, changed: 'anything', finals: [1], games: [final] }));
  await screen.findByText('Final');
  await waitFor(() => expect(requests.slice(before).map(({ name }) => name)).toEqual(['getPool']));

  answers.getPool = poolRecord({ title: 'Renamed', version: 3 });
  await act(async () => hear({ version: 3, changed: 'nothing' }));
  await screen.findByText('Renamed');
});

test('standings that come with an event leave the server’s clock as it was read', async () => {
  const hear = openStream();
  const hour = 3_600_000;
  const lockingIn = (ms) => poolGame(2, { locks_at: new Date(Date.parse(NOW) + ms).toISOString() });
  const live = poolGame(1, { status: 'live', locked: true });
  renderPool(definition, { listPoolGames: [live, lockingIn(3 * hour)] });
  await screen.findByText('1 locked');

  // Two hours on, a lock that the page had not known of has passed.
  const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * hour);
  const games = [{ ...live, status: 'final', outcome: 'decided', winner: 11 }, lockingIn(hour)];
  await act(async () =>
    hear({ version: 2, changed: 'anything', finals: [1], games, top_entries: [] }),
  );
  await screen.findByText('2 locked').finally(() => later.mockRestore());
});
