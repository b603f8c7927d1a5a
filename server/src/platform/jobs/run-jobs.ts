import { setTimeout as pause } from 'node:timers/promises';
import { groupBy } from '@drawsheet/rules';
import type { FastifyBaseLogger } from 'fastify';
import type { Platform } from '../services';
import { MINUTE, SECOND } from '../time';
import { Deferral, queueJobs } from './job';
import type { Job } from './job';
import { nextState } from './next-state';
import type { JobRow } from './tables';

const LEASE = 2 * MINUTE;

type Log = Pick<FastifyBaseLogger, 'error'>;

/** Of the servers that see the same row, the one whose update counts its attempt gets it. */
async function lease<Given extends Platform>(
  { db, clock }: Given,
  job: Job<never, Given>,
): Promise<JobRow | undefined> {
  for (;;) {
    const due = await db
      .selectFrom('outbox')
      .select(['id', 'run_at'])
      .where('state', '=', 'waiting')
      .where('kind', '=', job.kind)
      .where('run_at', '<=', clock())
      .orderBy('run_at')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!due) return undefined;
    const leased = await db
      .updateTable('outbox')
      .set((row) => ({ run_at: clock() + LEASE, attempts: row('attempts', '+', 1) }))
      .where('id', '=', due.id)
      .where('state', '=', 'waiting')
      .where('run_at', '=', due.run_at)
      .returningAll()
      .executeTakeFirst();
    if (leased) return leased;
  }
}

async function runNext<Given extends Platform>(
  services: Given,
  job: Job<never, Given>,
  log: Log,
): Promise<boolean> {
  const row = (await job.enabled?.(services)) === false ? undefined : await lease(services, job);
  if (!row) return false;
  let failure: Error | null = null;
  try {
    await job.run(services, JSON.parse(row.payload) as never);
  } catch (error) {
    failure = error instanceof Error ? error : new Error(String(error));
    if (!(failure instanceof Deferral) || failure.message)
      log.error({ job: job.kind, id: row.id, failure: failure.message }, 'job failed');
  }
  await services.db
    .updateTable('outbox')
    .set(nextState(job, row, failure, services.clock()))
    .where('id', '=', row.id)
    // It may have been dropped meanwhile, or finished by a server that took it over.
    .where('state', '=', 'waiting')
    .execute();
  return true;
}

type Queue<Given extends Platform> = readonly Job<never, Given>[];

const queuesOf = <Given extends Platform>(jobs: Queue<Given>): Map<string, Queue<Given>> =>
  groupBy(jobs, (job) => job.queue ?? job.kind);

async function runFirstDue<Given extends Platform>(
  services: Given,
  queue: Queue<Given>,
  log: Log,
): Promise<boolean> {
  for (const job of queue) if (await runNext(services, job, log)) return true;
  return false;
}

/** One query for them all, since nearly always there is none. */
async function queuesDue<Given extends Platform>(
  { db, clock }: Given,
  jobs: Queue<Given>,
): Promise<[name: string, Queue<Given>][]> {
  const rows = await db
    .selectFrom('outbox')
    .select('kind')
    .distinct()
    .where('state', '=', 'waiting')
    .where('run_at', '<=', clock())
    .execute();
  const due = new Set(rows.map(({ kind }) => kind));
  return [...queuesOf(jobs)].filter(([, queue]) => queue.some(({ kind }) => due.has(kind)));
}

async function queueRecurring<Given extends Platform>(
  { db, clock }: Given,
  jobs: readonly Job<never, Given>[],
): Promise<void> {
  for (const { kind } of jobs.filter((job) => job.every)) {
    await queueJobs({ db, now: clock() }, kind, [{ payload: null, onceKey: `every:${kind}` }]);
  }
}

/** Runs jobs until none is due. For callers that move the clock themselves. */
export async function runDueJobs<Given extends Platform>(
  services: Given,
  jobs: readonly Job<never, Given>[],
  log: Log,
): Promise<void> {
  await queueRecurring(services, jobs);
  for (let ran = true; ran;) {
    ran = false;
    for (const [, queue] of await queuesDue(services, jobs))
      ran = (await runFirstDue(services, queue, log)) || ran;
  }
}

/** Queues are worked side by side, so a slow mail server delays no lock and no score. */
export async function startJobs<Given extends Platform>(
  services: Given,
  jobs: readonly Job<never, Given>[],
  log: Log,
): Promise<() => Promise<void>> {
  await queueRecurring(services, jobs);
  const stopping = new AbortController();
  const { signal } = stopping;
  const working = new Map<string, Promise<unknown>>();
  const report = (error: unknown): void =>
    log.error({ failure: String(error) }, 'outbox unavailable');

  async function drain(queue: Queue<Given>): Promise<void> {
    while (!signal.aborted && (await runFirstDue(services, queue, log))) await pause(0);
  }

  async function look(): Promise<void> {
    for (const [name, queue] of await queuesDue(services, jobs)) {
      if (working.has(name)) continue;
      const drained = drain(queue).catch(report);
      working.set(
        name,
        drained.then(() => working.delete(name)),
      );
    }
  }

  const looking = (async () => {
    while (!signal.aborted) {
      await look().catch(report);
      await pause(SECOND, null, { signal }).catch(() => null);
    }
  })();
  return async () => {
    stopping.abort();
    await looking;
    await Promise.all(working.values());
  };
}
