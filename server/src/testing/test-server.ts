import type { FastifyInstance, InjectOptions } from 'fastify';
import { buildApp } from '../app/app';
import { CONTESTS } from '../app/contests';
import { JOBS } from '../app/jobs';
import { openServices } from '../app/open-services';
import { prepareFirstSuperuser } from '../identity/accounts/first-superuser';
import { LeagueCache } from '../league/state/league-cache';
import type { Services } from '../league/state/services';
import { readConfig } from '../platform/config';
import { isPostgres } from '../platform/db/database';
import { runDueJobs } from '../platform/jobs/run-jobs';
import { hangUp } from '../platform/mail/smtp';
import { scratchStorage } from './scratch-storage';
import { ADMIN, START, World } from './world';

type Env = Record<string, string | undefined>;

/** The real app on a real database, in this process, with a clock that stands still until moved. */
export class TestServer extends World {
  constructor(
    readonly app: FastifyInstance,
    readonly services: Services,
    readonly setUpToken: string | null,
    readonly env: Env,
    private readonly time: { now: number },
  ) {
    super(
      async (request) => {
        const { statusCode, headers, body } = await app.inject(request as InjectOptions);
        return { status: statusCode, headers, text: body };
      },
      { now: () => time.now, set: (instant) => void (time.now = instant) },
      (work) => services.db.transaction().execute(work),
    );
  }

  /** Jobs run only when a test says so. */
  runJobs() {
    return runDueJobs(this.services, JOBS, this.app.log);
  }

  /** A second server on the same database, as after a restart or behind a proxy. */
  another(env: Env = {}, clockAheadBy = 0) {
    return boot({ ...this.env, ...env }, this.time, this.services, clockAheadBy);
  }
}

export const cleanUps: (() => Promise<unknown>)[] = [];

/** Closes every server that was started here, and removes its install. */
export async function removeTestServers() {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}

async function boot(env: Env, time: { now: number }, sibling?: Services, clockAheadBy = 0) {
  const services = await openServices(readConfig(env), () => time.now + clockAheadBy);
  if (sibling && !isPostgres(sibling.db)) {
    // In one process, a second SQLite connection would block the thread that the first needs.
    await services.db.destroy();
    Object.assign(services, {
      db: sibling.db,
      leagues: new LeagueCache(sibling.db, services.clock, services.arrivals, CONTESTS),
    });
  } else {
    cleanUps.push(() => services.db.destroy());
  }
  const setUpToken = await prepareFirstSuperuser(services);
  const app = await buildApp(services);
  cleanUps.push(() => app.close().then(() => hangUp(services)));
  return new TestServer(app, services, setUpToken, env, time);
}

/** An empty install with one superuser. */
export async function startTestServer(env: Env = {}) {
  const storage = await scratchStorage({ migrated: true });
  cleanUps.push(storage.remove);
  const defaults = {
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
    RATE_LIMITS: 'off',
    SCORE_FEED_URL: 'off',
    PUSH_URL: 'off',
    CHAT_URL: 'off',
    ...ADMIN,
  };
  return boot({ ...defaults, ...storage.env, ...env }, { now: START });
}
