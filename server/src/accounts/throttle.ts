import { Refusal } from '../refusal';
import { sha256 } from '../secrets';
import type { Services } from '../services';
import { MINUTE } from '../time';

const WINDOW_MINUTES = 15;

/** Attempts allowed in each window. Those by address are high, since a whole office may share one. */
const LIMITS = {
  'password by account and address': 10,
  'password by account': 100,
  'password by address': 500,
  'code by account': 10,
  'sign-up by address': 2000,
  'reset by account': 5,
  'reset by address': 100,
  'contact by address': 10,
  'costly call by account': 20,
};

export type Counter = readonly [limit: keyof typeof LIMITS, subject: string];

const nameOf = (counter: Counter): string => sha256(counter.join(':'));

/**
 * Counts an attempt before it is made, so that a burst cannot slip past. The counts are in the
 * database, where every server sees them.
 */
export async function countAttempt(
  { db, clock, config }: Services,
  ...counters: Counter[]
): Promise<void> {
  if (config.RATE_LIMITS === 'off') return;
  const now = clock();
  await db.transaction().execute(async (trx) => {
    for (const counter of counters) {
      const name = nameOf(counter);
      await trx
        .deleteFrom('throttles')
        .where('name', '=', name)
        .where('expires_at', '<=', now)
        .execute();
      const { attempts, expires_at } = await trx
        .insertInto('throttles')
        .values({ name, attempts: 1, expires_at: now + WINDOW_MINUTES * MINUTE })
        .onConflict((existing) =>
          existing
            .column('name')
            .doUpdateSet((row) => ({ attempts: row('throttles.attempts', '+', 1) })),
        )
        .returningAll()
        .executeTakeFirstOrThrow();
      if (attempts > LIMITS[counter[0]]) {
        const minutes = Math.ceil((expires_at - now) / MINUTE);
        throw new Refusal(
          429,
          'too_many_attempts',
          `Too many attempts. Try again in ${minutes} min`,
        );
      }
    }
  });
}

/** Takes back an attempt that succeeded. */
export async function forgiveAttempt(
  { db, config }: Services,
  ...counters: Counter[]
): Promise<void> {
  if (config.RATE_LIMITS === 'off') return;
  await db.transaction().execute(async (trx) => {
    // In the order of `countAttempt`, or two sign-ins could each wait for the other's row.
    for (const counter of counters) {
      await trx
        .updateTable('throttles')
        .set((row) => ({ attempts: row('attempts', '-', 1) }))
        .where('name', '=', nameOf(counter))
        .execute();
    }
  });
}
