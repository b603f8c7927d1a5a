import { groupBy } from '@drawsheet/rules';
import { holdLeague } from '../../../../league/state/hold-league';
import type { LeagueWeek } from '../../../../league/state/league';
import type { Services } from '../../../../league/state/services';
import { findWeek, weekInView } from '../../../../league/weeks/find-week';
import { arrivingNow } from '../../../../platform/arrivals';
import { batched } from '../../../../platform/db/batched';
import type { Db } from '../../../../platform/db/database';
import { Refusal } from '../../../../platform/refusal';
import { AUTOMATIC_VERSION } from '../../state/card-table';
import type { CardRow, NewCardRow } from '../../state/card-table';
import { headToHeadOf } from '../../state/head-to-head';
import type { HeadToHead } from '../../state/head-to-head';
import { seasonOf } from '../../state/results';
import { judgeSave } from './judge-save';
import type { CardRequest } from './judge-save';
import { keepReplaced } from './keep-replaced';
import { storedCards } from './stored-cards';

export interface SavedRow {
  league: HeadToHead;
  week: LeagueWeek;
  row: CardRow;
}

/** Null where another save of the same card came first, so that this one must be judged again. */
type Outcome = SavedRow | Refusal | null;

/** Gives the cards' ids, by owner. Leaves out any card that another save has changed since it was read. */
async function write(db: Db, rows: NewCardRow[]): Promise<Map<number, number>> {
  if (rows.length === 0) return new Map();
  const written = await db
    .insertInto('cards')
    // In one order everywhere, so that two batches cannot each wait for the other.
    .values(rows.toSorted((a, b) => a.user_id - b.user_id))
    .onConflict((existing) =>
      existing
        .columns(['week_id', 'user_id'])
        .doUpdateSet((row) => ({
          content: row.ref('excluded.content'),
          version: row.ref('excluded.version'),
          hidden: row.ref('excluded.hidden'),
          by_manager: row.ref('excluded.by_manager'),
          saved_at: row.ref('excluded.saved_at'),
          salt: row.ref('excluded.salt'),
          hash: row.ref('excluded.hash'),
          as_saved: row.ref('excluded.as_saved'),
        }))
        .where((row) => row('excluded.version', '=', row('cards.version', '+', 1))),
    )
    .returning(['id', 'user_id'])
    .execute();
  return new Map(written.map(({ id, user_id }) => [user_id, id]));
}

async function saveTogether(
  db: Db,
  league: HeadToHead,
  requests: readonly CardRequest[],
): Promise<Outcome[]> {
  // After a change, the first save finds out who is still in the league.
  await seasonOf.ahead(league);
  const week = findWeek(league);
  const stored =
    week &&
    (await storedCards(
      db,
      week,
      requests.map(({ user }) => user),
    ));
  for (const [user, { version }] of stored ?? [])
    if (version === AUTOMATIC_VERSION) stored?.delete(user);
  const drafts = new Map<number, NewCardRow>();
  const verdicts: (CardRow | NewCardRow | Refusal | null)[] = [];
  for (const request of requests) {
    const { user } = request;
    const verdict = drafts.has(user)
      ? null
      : await judgeSave(db, league, request, stored?.get(user)).catch(asRefusal);
    if (verdict && !(verdict instanceof Refusal) && !('id' in verdict)) drafts.set(user, verdict);
    verdicts.push(verdict);
  }
  const ids = await write(db, [...drafts.values()]);
  const written = [...drafts.values()].filter(({ user_id }) => ids.has(user_id));
  await keepReplaced(db, written, stored);
  return verdicts.map((verdict) => {
    if (!verdict || verdict instanceof Refusal) return verdict;
    const id = 'id' in verdict ? verdict.id : ids.get(verdict.user_id);
    return id === undefined ? null : { league, week: weekInView(league), row: { id, ...verdict } };
  });
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Saves that arrive together share one transaction, and so one wait for the disk. */
const trySaving = batched<Services, CardRequest, SavedRow | null>(
  (services, requests) => {
    const arrivals = requests.map(({ arrival }) => arrival);
    return holdLeague(services, requests[0].league, arrivals, async ({ db, leagueAt }) => {
      const outcomes = new Map<CardRequest, Outcome>();
      for (const [league, alike] of groupBy(requests, ({ arrival }) => leagueAt(arrival))) {
        const saved = await saveTogether(db, await headToHeadOf(db, league), alike);
        alike.forEach((request, index) => outcomes.set(request, saved[index] ?? null));
      }
      return requests.map((request) => outcomes.get(request) ?? null);
    });
  },
  ({ league }) => league,
);

/** Resolves only once the card is committed. */
export async function saveCard(
  services: Services,
  card: Omit<CardRequest, 'arrival'>,
  arrival = arrivingNow(services.clock),
): Promise<SavedRow> {
  return (await trySaving(services, { ...card, arrival })) ?? saveCard(services, card, arrival);
}
