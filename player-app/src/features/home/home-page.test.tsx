import { act, fireEvent, screen, within } from '@testing-library/react';
import { refusal, renderLeague } from '../../testing/render-league';
import { bob, game, LOCKED, match, pickForm, savedCard, team, week } from '../../testing/samples';

const panel = (title) => screen.getByText(title).closest('section');

test('an open week shows the season, the match at 0–0 and a sealed leaderboard', async () => {
  const { sent } = renderLeague();
  await screen.findByText('Add picks');
  expect(screen.getByText('WEEK 7')).toBeVisible();
  expect(screen.getByText('Season length').parentElement).toHaveTextContent(
    /^Sample season · Regular · Season length Aug 28, 2023.+Jan 1, 2024/,
  );
  expect(screen.getByText('Picks Deadline').parentElement).toHaveTextContent(/Oct 1[23]/);
  expect(screen.getByText('4–2 · North · East')).toBeVisible();
  expect(panel('Current Match-up')).toHaveTextContent(
    /Ann S Home · No picks yet 0Bob T Road · Picks in 0$/,
  );
  expect(panel('LEADERBOARD')).toHaveTextContent(
    'Until the picks deadline, you may edit your picks. However, you cannot view your opponent’s picks or the weekly leaderboard.',
  );
  expect(sent('weeklyScores')).toEqual([]);
});

test('the countdown follows the server’s clock, and the page locks itself even when offline', async () => {
  jest.useFakeTimers({ now: new Date('2031-01-01') });
  const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
  const { answers } = renderLeague({
    currentWeek: week({ server_time: '2023-10-12T21:59:50.000Z' }),
  });
  await pass(10);
  await pass(2990);
  expect(screen.getByLabelText('Time left to pick')).toHaveTextContent(
    /00 days 00 hrs 00 min 0[67] sec/,
  );

  answers.currentWeek = refusal(0);
  await pass(7100);
  expect(screen.getByText('Locked')).toBeVisible();
  expect([screen.queryByLabelText('Time left to pick'), screen.queryByText('Add picks')]).toEqual([
    null,
    null,
  ]);
});

test('a locked week lists the leaders, with their top picks, ten at a time', async () => {
  const weeklyScores = Array.from({ length: 1000 }, (_, at) => ({
    ...bob,
    user: 100 + at,
    rank: at + 1,
    score: 30,
    match: 70,
    forfeit: false,
    defensive_team: team(80),
    top_picks: [
      { team: team(11), state: 'won' },
      { team: team(21), state: 'defended' },
    ],
  }));
  renderLeague({ currentWeek: week(LOCKED), weeklyScores });
  await screen.findByText('1–10 of 1,000');
  expect(panel('LEADERBOARD')).toHaveTextContent(
    /Regular.*1 Bob Tester 30 points .*Home 1: Won.*Home 2: Defended.*Away 8: Defensive pick/,
  );
  expect(panel('PICKS')).toHaveTextContent('NO PICKS');
  fireEvent.click(screen.getByLabelText('Next page'));
  expect(await screen.findByText('20')).toBeVisible();
});

test('games show a score only once played, and no time that is unknown', async () => {
  renderLeague({
    gamesOfWeek: [
      game(1, 'Mandatory', { time_tbd: true }),
      game(2, 'Wildcard', { status: 'final', outcome: 'tied', score_home: 20, score_away: 20 }),
      game(3, 'Wildcard', { status: 'cancelled', outcome: 'void' }),
    ],
  });
  await screen.findByText('THERE IS NO TIEBREAKER YET');
  expect(
    within(panel('GAMES OF THE WEEK'))
      .getAllByRole('listitem')
      .map((item) => item.textContent),
  ).toEqual([
    'Sat, Oct 14, time TBDMandatoryAway 1at Home 1',
    'Final · TieWildcardAway 220at Home 220',
    'CancelledWildcardAway 3at Home 3',
  ]);
});

test('a game shows what people pick by, and once it is live its clock and who has the ball', async () => {
  const known = { rank_away: 4, record_home: '5-1', form_home: 'LW', spread: -3.5 };
  const live = { status: 'live', period: 3, clock: 247, possession: 21, score_home: 7 };
  renderLeague({
    gamesOfWeek: [
      game(1, 'Wildcard', { ...known, neutral_site: true, broadcasts: ['FOX'] }),
      game(2, 'Wildcard', { ...known, ...live }),
    ],
  });
  await screen.findByText('THERE IS NO TIEBREAKER YET');
  const [coming, playing] = within(panel('GAMES OF THE WEEK')).getAllByRole('listitem');
  expect(coming).toHaveTextContent(/Neutral site · FOXWildcard#4 Away 1−3.5vs Home 15-1$/);
  expect(within(coming).getByLabelText('Last results, oldest first: L W')).toBeVisible();
  expect(playing).toHaveTextContent('Live · Q3 4:07Wildcard#4 Away 20at Home 27');
  expect(within(playing).getByLabelText('Has the ball').parentElement).toHaveTextContent('Home 2');
});

test('a locked match is not called live before the first kickoff', async () => {
  const currentMatch = match({ status: 'live', awaits_kickoff: true });
  renderLeague({ currentWeek: week(LOCKED), currentMatch, matchup: refusal(500) });
  expect(await screen.findByLabelText('Your match')).toHaveTextContent('You 0 – 0 Bob T');
  expect(panel('Current Match-up')).toHaveTextContent('Upcoming');
});

test.each([
  [{ gamesOfWeek: [] }, 'No games'],
  [{ currentWeek: refusal(404, 'No weeks') }, 'The season has no weeks yet'],
  [{ currentWeek: week({ state: 'unopened', isOpen: false }) }, 'Picks are not open yet'],
  [{ currentMatch: refusal(404, 'You have a bye this week', 'bye') }, 'You have a bye this week'],
  [{ currentMatch: refusal(404, 'Not paired', 'unpaired') }, 'No opponent yet'],
  [{ currentMatch: match({ status: 'live' }), matchup: refusal(500) }, 'Home · Forfeit'],
  [{ pickForm: pickForm('cfl', { card: savedCard('cfl') }) }, 'Change picks'],
  [{ pickForm: pickForm('cfl', { barred: 'You were dismissed' }) }, 'You were dismissed'],
  [{ path: '/nowhere' }, 'Page not found'],
])('a state of the week has its own words (%#)', async (answers, text) => {
  renderLeague(answers);
  expect(await screen.findByText(text)).toBeVisible();
});

test.each(['currentWeek', 'currentMatch', 'gamesOfWeek', 'pickForm'])(
  'a failure of %s is shown, and can be retried',
  async (call) => {
    const { answers } = renderLeague({ [call]: refusal(500, 'The database is away') });
    await screen.findByText('The database is away');
    answers[call] = {
      currentWeek: week(),
      currentMatch: match(),
      gamesOfWeek: [],
      pickForm: pickForm('cfl'),
    }[call];
    fireEvent.click(await screen.findByText('Try again'));
    await screen.findByText('Your card is due');
    await screen.findByText('Bob T');
    await screen.findAllByText(/^(Away 1|No games)$/);
    expect(screen.queryByText('The database is away')).toBeNull();
  },
);

test('when the picks fail to load, the message stands above Add picks', async () => {
  renderLeague({ pickForm: refusal(500, 'No picks for you') });
  await screen.findByText('Add picks');
  expect(panel('PICKS')).toHaveTextContent(/No picks for you.*Add picks/);
});

test('a panel casts a shadow once it has scrolled 24 px', async () => {
  renderLeague();
  await screen.findByText('Add picks');
  const [header, body] = panel('GAMES OF THE WEEK').children;
  fireEvent.scroll(body, { target: { scrollTop: 23 } });
  expect(header).not.toHaveClass('shadow');
  fireEvent.scroll(body, { target: { scrollTop: 24 } });
  expect(header).toHaveClass('shadow');
});
