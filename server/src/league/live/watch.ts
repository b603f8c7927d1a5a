import { setTimeout as pause } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { inTurns } from '../../platform/in-slices';
import { leagueVersions } from '../state/headers';
import type { Services } from '../state/services';
import { Broadcast } from './broadcast';
import type { Listener } from './broadcast';

const LOOK_EVERY = 200;

/** The feed's health takes a few queries, so leagues have theirs checked in turn. */
const FEEDS_A_LOOK = 4;

/**
 * The leagues that have listeners on this server. One query tells which of them any server has
 * changed, and a change made by this one is told at once.
 */
export class Watch {
  /** In the order of their turns. */
  private readonly broadcasts = new Map<number, Broadcast>();
  private watching: Promise<void> | undefined;

  constructor(
    private readonly services: Services,
    private readonly log: FastifyBaseLogger,
    private readonly spreadMs: () => number,
  ) {
    services.leagues.changes.on('change', (id) => this.broadcasts.get(id)?.look());
  }

  join(league: number, listener: Listener): void {
    const { services, spreadMs } = this;
    const report = (error: unknown): void => this.report(error, league);
    const broadcast =
      this.broadcasts.get(league) ?? new Broadcast({ services, spreadMs, report }, league);
    this.broadcasts.set(league, broadcast);
    broadcast.join(listener);
    this.watching ??= this.watch();
  }

  async close(): Promise<void> {
    await this.cutOff();
    await this.watching;
  }

  private async cutOff(): Promise<void> {
    await Promise.all([...this.broadcasts.values()].map((broadcast) => broadcast.cutOff()));
  }

  private async watch(): Promise<void> {
    while (this.broadcasts.size > 0) {
      await this.look().catch((error: unknown) => {
        this.report(error);
        return this.cutOff();
      });
      await pause(LOOK_EVERY);
      for (const [id, { isEmpty }] of this.broadcasts) if (isEmpty) this.broadcasts.delete(id);
    }
    this.watching = undefined;
  }

  private async look(): Promise<void> {
    const broadcasts = [...this.broadcasts.values()];
    const versions = await leagueVersions(this.services.db, [...this.broadcasts.keys()]);
    for (const broadcast of broadcasts.slice(0, FEEDS_A_LOOK)) {
      this.broadcasts.delete(broadcast.league);
      this.broadcasts.set(broadcast.league, broadcast);
      broadcast.look(true);
    }
    for (const broadcast of broadcasts) broadcast.keepAlive();
    const behind = broadcasts
      .slice(FEEDS_A_LOOK)
      .filter((broadcast) => broadcast.isBehind(versions.get(broadcast.league)));
    await this.services.leagues.putFirst(inTurns(behind, (broadcast) => broadcast.look()));
  }

  private report(error: unknown, league?: number): void {
    this.log.error({ league, failure: String(error) }, 'live updates failed');
  }
}
