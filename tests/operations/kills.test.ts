import { stageCrowd } from '@drawsheet/server/testing/crowded-league';
import { Dice, SEEDS } from '@drawsheet/server/testing/dice';
import type { BuiltServer, Env } from '../support/built-server';
import { Actor, expect, Refused } from '../support/fixtures';
import { test } from './installs';

const KILLS_PER_DATABASE = 25;
const PLAYERS = 20;

/** A player who saves one card after another, each with the next tiebreaker. */
class Saver {
  private acknowledged;
  private guess = 0;

  constructor(
    private readonly token: string,
    private readonly body: object,
  ) {}

  private on({ transport }: BuiltServer) {
    const tokens = { token: this.token, refresh_token: '' };
    return Object.assign(new Actor(transport), { tokens }).in({ kind: 'kfl' });
  }

  async saveUntilCutOff(server: BuiltServer, onSaved: () => void) {
    const api = this.on(server);
    try {
      for (;;) {
        const { id, version } = this.acknowledged ?? {};
        const body = { ...this.body, version, tiebreaker: (this.guess = (this.guess + 1) % 1000) };
        this.acknowledged = await (id ? api.replaceCard({ id, body }) : api.createCard({ body }));
        onSaved();
      }
    } catch (error) {
      if (error instanceof Refused || !server.child.killed) throw error;
    }
  }

  /** The stored card is the last one acknowledged, or the whole of the one that was on its way. */
  async checkCard(server: BuiltServer) {
    const { card } = await this.on(server).pickForm();
    const next = (this.acknowledged?.version ?? 0) + 1;
    if (card?.version === next) expect(card.tiebreaker).toBe(this.guess);
    else expect(card).toEqual(this.acknowledged ?? null);
    this.acknowledged = card;
  }
}

async function saversOn(server: BuiltServer, env: Env) {
  const crowd = await stageCrowd(server, env, { kind: 'kfl', players: PLAYERS, week: 1 });
  const [cards, tokens] = [await crowd.cards(), await crowd.signIn()];
  // With no other connection left open, each start must recover SQLite's log by itself.
  await crowd.close();
  return [...cards].map(([player, body]) => new Saver(tokens.get(player), body));
}

for (const seed of SEEDS) {
  test(`50 kills in the middle of saves lose no acknowledged card (seed ${seed})`, async ({
    installs,
  }) => {
    async function killAgainAndAgain(env: Env) {
      const dice = new Dice(seed);
      let server = await installs.serve(env);
      const savers = await saversOn(server, env);
      for (let kill = 0; kill < KILLS_PER_DATABASE; kill++) {
        const doomed = server;
        let savesLeft = dice.between(1, 2 * PLAYERS);
        const delay = dice.between(0, 10);
        const countDown = () =>
          --savesLeft || setTimeout(() => doomed.child.kill('SIGKILL'), delay);
        await Promise.all(savers.map((saver) => saver.saveUntilCutOff(doomed, countDown)));
        await doomed.stop();
        server = await installs.serve(env, doomed.now());
        await Promise.all(savers.map((saver) => saver.checkCard(server)));
      }
    }
    await Promise.all([installs.sqlite(), await installs.postgres()].map(killAgainAndAgain));
  });
}
