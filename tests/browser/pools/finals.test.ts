import type { Page } from '@playwright/test';
import type { BuiltServer } from '../../support/built-server';
import { expect, openAs, stagePool, test } from '../../support/fixtures';
import type { StagedPool } from '../../support/fixtures';
import { watchRequests } from '../../support/watch-requests';

const PAID = { players: ['Ann', 'Bob'], price_cents: 500, pay_later: true };

/** Opens Bob's Home once round 1's games have begun. Gives a function that lists what the first's end asks for. */
async function watchHome(page: Page, server: BuiltServer, pool: StagedPool) {
  await pool.kickOff(pool.games.findLast(({ round }) => round === 1));
  const settle = watchRequests(page);
  await openAs(page, server, pool.entrants[1].actor, `/${pool.record.format}/${pool.id}`);
  await settle(() => expect(page.getByText('You owe')).toBeVisible());
  return (shows: () => Promise<unknown>) =>
    settle(() => pool.score(pool.games[0], [17, 24]).then(shows));
}

const leader = (page: Page) => page.getByRole('table', { name: 'Leaders' }).getByRole('row').nth(1);

test("a final costs a weekly pool's home one request", async ({ page, server }) => {
  const pool = await stagePool(server, 'weekly', { ...PAID, games: 2 });
  const picks = pool.games.map((game) => ({ game: game.id, team: game.home_team.id }));
  await pool.entrants[1].save({ round: 1, picks });
  const requestsAfter = await watchHome(page, server, pool);
  await expect(leader(page)).toContainText('Ann Sample');

  const asked = await requestsAfter(async () => {
    await expect(leader(page)).toContainText('Bob Sample');
    await expect(page.getByRole('region', { name: 'Score' })).toContainText('Points1');
  });
  expect(asked).toEqual(['/api/pools/N/slate/']);
});

test("a final costs a bracket's home one request", async ({ page, server }) => {
  const field = [['Michigan', 'Washington', 'Texas', 'Alabama']];
  const pool = await stagePool(server, 'bracket', { ...PAID, sport: 'college', field });
  const { home_team: michigan } = await pool.addGame({ home: 'Michigan', away: 'Alabama' });
  const { away_team: texas } = await pool.addGame({ home: 'Washington', away: 'Texas' });
  await pool.entrants[1].save({ rounds: [[michigan.id, texas.id], [texas.id]], tiebreaker: 40 });
  const requestsAfter = await watchHome(page, server, pool);

  const asked = await requestsAfter(async () => {
    await expect(leader(page).getByRole('cell').nth(-2)).toHaveText('1');
    await expect(page.getByRole('group', { name: /Michigan against .*Alabama/ })).toContainText(
      'Right',
    );
    await expect(page.getByRole('region', { name: 'Where you stand' })).toContainText('Points1');
  });
  expect(asked).toEqual([expect.stringContaining('chances')]);
});

test("a final costs a survivor's home one request", async ({ page, server }) => {
  const pool = await stagePool(server, 'survivor', {
    ...PAID,
    players: ['Ann', 'Bob', 'Cy'],
    games: 2,
  });
  await pool.addGame({ round: 2 });
  const [ann, bob, cy] = pool.entrants;
  const [{ home_team, away_team }] = pool.games;
  for (const { save } of [ann, cy]) await save({ round: 1, team: home_team.id });
  await bob.save({ round: 1, team: away_team.id });
  const requestsAfter = await watchHome(page, server, pool);

  const asked = await requestsAfter(async () => {
    await expect(page.getByRole('heading', { name: 'Out in round 1' })).toBeVisible();
    await expect(page.getByText('2 of 3 alive')).toBeVisible();
  });
  expect(asked).toEqual(['/api/pools/N/']);
});

test("the final costs a board's home one request", async ({ page, server }) => {
  const pool = await stagePool(server, 'squares', { ...PAID, games: 1 });
  await pool.entrants[1].save({ squares: [], random: 100 });
  const requestsAfter = await watchHome(page, server, pool);

  const asked = await requestsAfter(() =>
    expect(page.getByRole('gridcell', { name: /yours, won Final/i })).toBeVisible(),
  );
  expect(asked).toEqual(['/api/pools/N/money/']);
});
