import { POLICY } from '@drawsheet/contracts';
import type { Item, Page } from '@drawsheet/contracts';
import { sum } from '@drawsheet/rules';
import type { Instant } from '@drawsheet/rules';
import { fullName } from '../accounts/users';
import type { Db } from '../db/database';
import { queryPage } from '../http/paging';
import type { Paging } from '../http/paging';
import type { League } from '../leagues/state/league';
import { PERSON_COLUMNS, personIn } from '../ledger/person-columns';
import type { Services } from '../services';
import { iso } from '../time';
import { claimBy, PUBLISHED_AFTER, stateOf } from './prize-policy';

type Prize = Item<'listOwnPrizes'>;

const namedPrizes = (db: Db) =>
  db
    .selectFrom('prizes')
    .innerJoin('users', 'users.id', 'user_id')
    .innerJoin('leagues', 'leagues.id', 'league_id')
    .selectAll('prizes')
    .select([...PERSON_COLUMNS, 'title'])
    .orderBy('won_at', 'desc')
    .orderBy('prizes.id');

async function prizesWhere(
  db: Db,
  column: 'league_id' | 'user_id',
  id: number,
  now: Instant,
): Promise<Prize[]> {
  const rows = await namedPrizes(db).where(column, '=', id).execute();
  const kept = rows.filter((row) => stateOf(row, now) !== 'lapsed');
  return rows.map((row) => {
    // Several prizes of one season count together.
    const alike = kept.filter(
      (one) => one.league_id === row.league_id && one.user_id === row.user_id,
    );
    const total = alike.includes(row) ? sum(alike.map((one) => one.amount_cents)) : 0;
    return {
      id: row.id,
      name: row.name,
      league_title: row.title,
      player: personIn(row),
      amount_cents: row.amount_cents,
      state: stateOf(row, now),
      given_by_manager: row.award === null,
      won_at: iso(row.won_at),
      claim_by: iso(claimBy(row)),
      published_at: iso(row.won_at + PUBLISHED_AFTER),
      tax_form: row.amount_cents > 0 && total >= POLICY.taxFormFromCents,
    };
  });
}

export function prizesOf(db: Db, league: League): Promise<Prize[]> {
  return prizesWhere(db, 'league_id', league.id, league.now);
}

export async function ownPrizes({ db, clock }: Services, user: number): Promise<Prize[]> {
  return (await prizesWhere(db, 'user_id', user, clock())).filter(({ state }) => state !== 'title');
}

export function publishedWinners(
  { db, clock }: Services,
  paging: Paging,
): Promise<Page<Item<'listWinners'>>> {
  const query = namedPrizes(db)
    .where('won_at', '<=', clock() - PUBLISHED_AFTER)
    .where('overturned', '=', 0);
  return queryPage(query, paging, (row) => ({
    id: row.id,
    league_title: row.title,
    prize: row.name,
    winner: fullName(row),
  }));
}
