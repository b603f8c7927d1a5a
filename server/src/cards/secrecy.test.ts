import { stageWeek, startTestServer } from '../testing';
import { anyPath, EVERY_CALL } from '../testing/every-call';

/** These change state, or never end. */
const NOT_READS = /ByGet$|stream|events/i;

const READS = EVERY_CALL.filter(({ name, method }) => method === 'GET' && !NOT_READS.test(name));

// If no answer changes when the card does, no answer holds anything of it, in any form.
test.each(['cfl', 'kfl'] as const)(
  'before the %s lock, no read tells one card from another',
  async (kind) => {
    const server = await startTestServer();
    const { league, ann, bob, match } = await stageWeek(server, kind);
    const everyAnswer = async () => {
      const answers = {};
      for (const reader of [server.visitor, bob, server.admin]) {
        for (const call of READS) {
          for (const path of [1, ann.id].map((id) =>
            anyPath(call, kind, { id, userId: id === 1 ? reader.id : id }),
          )) {
            const { status, text } = await reader.request('GET', path);
            expect([path, status < 500]).toEqual([path, true]);
            answers[`${reader.email} ${path}`] = text;
          }
        }
      }
      return answers;
    };

    await league.saveCard(bob);
    const { id } = await league.saveCard(ann, 'home', { tiebreaker: 11 });
    const withHomeTeams = await everyAnswer();
    await league
      .as(ann)
      .replaceCard({ id, body: { ...(await league.cardFor(ann, 'away')), tiebreaker: 99 } });
    expect(await everyAnswer()).toEqual(withHomeTeams);
    expect((await league.as(bob).matchup({ id: match.id })).player1).toMatchObject({
      has_card: true,
      picks: [],
    });

    await league.lock();
    expect((await league.as(bob).matchup({ id: match.id })).player1).toMatchObject({
      pick1: 'Away 1',
      tiebreaker: 99,
    });
    const seenByBob = Object.entries(await everyAnswer()).filter(([key]) =>
      key.startsWith(bob.email),
    );
    expect(seenByBob.filter(([, text]) => text.includes(ann.email))).toEqual([]);
  },
);
