import { scoreboardEvent } from '../../../server/src/testing/feed-stand-ins/loopback-feed';
import { launch } from '../../support/built-server';
import { expect, openAs, PHONE, stageWeek } from '../../support/fixtures';
import { watchRequests } from '../../support/watch-requests';
import { test } from './with-feed';

test.use({ viewport: PHONE });

test('scores arrive without a reload, after a restart too, and a stale feed shows', async ({
  page,
  server,
  feed,
}) => {
  const { league, ann, bob, games } = await stageWeek(server, 'cfl');
  await league.saveCard(ann, 'home');
  await league.saveCard(bob, 'away');
  const { date_time: date } = games[0];
  await server.travelTo(Date.parse(date) + 3_600_000);
  const report = (periods: number[], status = 'IN_PROGRESS') => {
    const home = { name: 'Home 1', periods, score: periods.reduce((sum, each) => sum + each) };
    const away = { name: 'Away 1', periods: periods.map(() => 0) };
    feed.events = [scoreboardEvent({ id: 1, date, status, away, home })];
    return league.manager.checkFeed();
  };
  await league.manager.switchFeed({ body: { enabled: true } });
  await report([7]);

  // Whatever changes below comes from the stream, since the page's slow poll never fires.
  await page.addInitScript(() => {
    const every = window.setInterval;
    window.setInterval = ((work, ms) => (ms < 60_000 ? every(work, ms) : 0)) as typeof every;
  });
  await openAs(page, server, ann, `/cfl/${league.id}`);
  const game = page
    .getByRole('region', { name: 'GAMES OF THE WEEK' })
    .getByRole('listitem')
    .first();
  const leader = page.getByRole('button', { name: /Ann Sample \(you\)/ });
  const dialog = page.getByRole('dialog');
  await expect(game).toContainText(/Live · Q1.*Picked7$/);
  await expect(page.getByText(/Sample league|Fast-forward/)).toHaveCount(0);

  await leader.click();
  await expect(dialog).toContainText('7–0');
  await report([7, 3]);
  await expect(dialog).toContainText('10–0');
  await page.keyboard.press('Escape');
  await expect(game).toContainText(/Live · Q2.*Picked10$/);

  await page.route('**/live/*', (route) => route.abort());
  await server.stop();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  const restarted = await launch(
    'serve',
    { ...server.env, PORT: new URL(server.url).port },
    server.now(),
  );
  try {
    await report([7, 3, 0, 7], 'FINAL');
    await expect(leader).toContainText('3 points');
    const resumed = page.waitForRequest(/\/live\/.*after=\d/);
    await page.unrouteAll();
    await resumed;
    await expect(leader).toContainText('19 points');
    await expect(game).toContainText(/Final.*Picked17$/);
    await expect(page.getByText('Reconnecting')).toBeHidden();

    feed.fault = (response) => response.writeHead(403).end();
    await restarted.travelTo(server.now() + 10 * 60_000);
    await league.manager.checkFeed();
    await page.reload();
    await expect(
      page.getByRole('status').filter({ hasText: 'Scores may be behind' }),
    ).toContainText('last updated 10 minutes ago');
    await expect(game).toContainText(/Final.*Picked17$/);

    feed.fault = undefined;
    await league.manager.checkFeed();
    await expect(page.getByText('Scores may be behind')).toBeHidden();
  } finally {
    await restarted.stop();
  }
});

test('a final score costs an open page one request, and none if its match is untouched', async ({
  page,
  server,
}) => {
  const { league, ann, bob, games } = await stageWeek(server, 'kfl');
  const { picks } = await league.saveCard(ann, 'home');
  await league.saveCard(bob, 'away');
  await server.travelTo(Date.parse(games[0].date_time) + 3_600_000);
  const picked = games.filter(({ id }) => picks.some(({ game }) => game === id));
  const unpicked = games.filter((game) => !picked.includes(game) && game.type === 'Open');

  const settle = watchRequests(page);
  const requestsAfter = (game: { id: number }, shows: () => Promise<unknown>) =>
    settle(() => league.score(game, [17, 24]).then(shows));

  await openAs(page, server, ann, `/kfl/${league.id}`);
  const board = page.getByRole('region', { name: 'Your match' });
  const finals = page.getByRole('region', { name: 'GAMES OF THE WEEK' }).getByText('Final');
  await expect(board).toContainText(/What you need \w/);
  await settle();

  expect(await requestsAfter(unpicked[0], () => expect(finals).toHaveCount(1))).toEqual([]);
  const showsScore = async () => {
    const { player1_weekly_score: score } = await league.as(ann).currentMatch({ userId: ann.id });
    await expect(page.getByRole('region', { name: 'Current Match-up' })).toContainText(`${score}`);
    return score;
  };
  const onHome = await requestsAfter(picked[0], async () => {
    const leader = page.getByRole('button', { name: /Ann Sample \(you\)/ });
    await expect(leader).toContainText(`${await showsScore()} points`);
    await expect(page.getByRole('list', { name: 'Saved card' })).toContainText('Won');
  });
  expect(onHome).toEqual(['/api/kfl/playermatches/N/live/']);

  // A table is asked for only once a match has ended.
  await page.goto(`${server.url}/kfl/${league.id}/Rankings`);
  const leader = page.getByRole('row').nth(1);
  await expect(leader).toBeVisible();
  await settle();
  for (const game of picked.slice(1, -2)) await league.score(game, [17, 24]);
  expect(await requestsAfter(picked.at(-2), showsScore)).toEqual([]);
  const onRankings = await requestsAfter(picked.at(-1), async () =>
    expect(leader).toContainText(`${await showsScore()}`),
  );
  expect(onRankings).toEqual(['/api/kfl/totalscores/']);
});
