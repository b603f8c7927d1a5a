import { expect, stageWeek, test } from '../../support/fixtures';

for (const TZ of ['UTC', 'Europe/Berlin', 'America/Los_Angeles']) {
  test.describe(`on a machine in ${TZ}`, () => {
    test.use({ serverEnv: { TZ } });

    test('the week locks and reveals at the same instant, with no click', async ({ server }) => {
      const { league, ann, bob, match } = await stageWeek(server, 'cfl');
      const seen = async () =>
        (await league.as(bob).matchup({ id: match.id })).player1.picks.length;
      await server.travelTo('2023-09-07T21:59:59Z');
      await league.saveCard(ann);
      expect(await seen()).toBe(0);

      await server.travelTo('2023-09-07T22:00:00Z');
      await expect(league.saveCard(bob)).rejects.toMatchObject({ status: 409 });
      expect(await seen()).toBe(7);
    });
  });
}
