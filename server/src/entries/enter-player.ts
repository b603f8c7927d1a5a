import { mention } from '../accounts/mentions';
import { fullName, userById } from '../accounts/users';
import { writeLog } from '../audit/write-log';
import { entryBar } from '../discipline/entry-bar';
import type { LeagueChange } from '../leagues/change-league';
import type { LeagueHeader } from '../leagues/state/league';
import { invalid, Refusal } from '../refusal';
import { heldPlace } from '../rollover/held-places';

export const CONFERENCE_MODE = 1;

export interface Purchase {
  user: number;
  mode: number;
  /** Without it, the league's price. */
  cents?: number;
}

export interface Entry {
  id: number;
  cents: number;
  warnings: string[];
}

export function priceOf({ offer }: LeagueHeader, mode: number): number {
  const price = mode === CONFERENCE_MODE ? offer.conference_cents : offer.independent_cents;
  if (price === null) throw invalid('mode_league', 'This league has no independents');
  return price;
}

/** The one way into a league. */
export async function enterPlayer(
  change: LeagueChange,
  { user: userId, mode, cents: given }: Purchase,
): Promise<Entry> {
  const { db, league, now, actor } = change;
  const price = priceOf(league, mode);
  const user = await userById(db, userId).catch((error: unknown) => {
    throw error instanceof Refusal ? invalid('user', error.message) : error;
  });
  const bar = await entryBar(db, league, user.id);
  if (bar) throw invalid('user', bar);
  const owner = { league_id: league.id, user_id: user.id, created_at: now };
  const entry = await db
    .insertInto('entries')
    .values({ ...owner, mode, ...(mode === CONFERENCE_MODE && (await heldPlace(change, user.id))) })
    .onConflict((existing) => existing.columns(['league_id', 'user_id']).doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!entry) throw invalid('user', `${fullName(user)} has already paid for this league`);

  const cents = given ?? price;
  await db
    .insertInto('ledger')
    .values({
      ...owner,
      kind: 'payment',
      method: 'manual',
      amount_cents: cents,
      recorded_by: actor,
    })
    .execute();
  await writeLog(
    change,
    'entry.create',
    `Entered ${mention(user.id)} for $${(cents / 100).toFixed(2)}.`,
  );

  const late = `The schedule is already made, so ${fullName(user)} has no opponents. Reschedule the open weeks, or refund.`;
  return { id: entry.id, cents, warnings: league.matches.size > 0 ? [late] : [] };
}
