import { CONTESTS } from '../../../app/contests';
import { LeagueCache } from '../../../league/state/league-cache';
import { isPostgres } from '../../../platform/db/database';
import { MINUTE } from '../../../platform/time';
import { Actor, World } from '../..';
import type { TestServer } from '../..';
import type { Dice } from '../../dice';

/** Two servers on one database, behind a proxy that picks one at random for each request. */
export class Cluster extends World {
  private readonly users = [this.admin];
  private renewedAt = this.now();

  /** `spare` takes no traffic, nor does `fast`, whose clock is a minute ahead. */
  private constructor(
    readonly spare: TestServer,
    readonly fast: TestServer,
    readonly servers: TestServer[],
    dice: Dice,
  ) {
    super(
      (request) => dice.oneOf(servers).transport(request),
      { now: () => spare.now(), set: (instant) => spare.travelTo(instant) },
      spare.inDatabase,
    );
  }

  static async beside(spare: TestServer, dice: Dice) {
    const fast = await spare.another({}, MINUTE);
    return new Cluster(spare, fast, [await spare.another(), await spare.another()], dice);
  }

  get db() {
    return this.spare.services.db;
  }

  override async signUp(name: string) {
    const user = await super.signUp(name);
    await user.logIn();
    this.users.push(user);
    return user;
  }

  /** Renews the tokens on the way, which spares a password check for everybody at every step. */
  override async travelTo(instant: string | number) {
    await super.travelTo(instant);
    if (this.now() < this.renewedAt + 10 * MINUTE) return;
    this.renewedAt = this.now();
    for (const user of this.users)
      user.tokens = await this.visitor.api.refreshTokens({ body: user.tokens });
  }

  async restart(index: number) {
    const { app, services } = this.servers[index];
    await app.close();
    if (isPostgres(services.db)) await services.db.destroy();
    this.servers[index] = await this.spare.another();
  }

  /** Closes an account, whose tokens are then no longer renewed. */
  async close(user: Actor) {
    await user.api.closeAccount({ userId: user.id, body: { current_password: user.password } });
    this.users.splice(this.users.indexOf(user), 1);
  }

  /** A server that remembers nothing. */
  fresh() {
    const { services } = this.spare;
    services.leagues.clear();
    services.leagues = new LeagueCache(services.db, services.clock, services.arrivals, CONTESTS);
    return this.spare;
  }

  /** The manager, past the proxy. */
  managerOn({ transport }: TestServer) {
    return Object.assign(new Actor(transport), { tokens: this.admin.tokens });
  }
}
