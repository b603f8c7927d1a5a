import { fullName } from '../../identity/accounts/users';
import type { Db } from '../../platform/db/database';
import { inSlices } from '../../platform/in-slices';
import { byName } from './by-name';
import type { League } from './league';
import { tellApart } from './tell-apart';

export async function loadMembers(db: Db, league: number): Promise<League['players']> {
  const rows = await db
    .selectFrom('entries')
    .innerJoin('users', 'users.id', 'entries.user_id')
    .select(['users.id', 'username', 'first_name', 'last_name'])
    .select(['mode', 'refunded', 'waived_cents'])
    .where('league_id', '=', league)
    .orderBy('users.id')
    .execute();
  const rulings = await db
    .selectFrom('discipline')
    .selectAll()
    .where('league_id', '=', league)
    .execute();
  const discipline = new Map(rulings.map((row) => [row.user_id, row]));
  const members = rows.map(({ mode, refunded, waived_cents, ...person }) => {
    const ruling = discipline.get(person.id);
    return {
      id: person.id,
      person,
      mode,
      refunded: refunded === 1,
      waivedCents: waived_cents,
      fined: ruling?.fined === 1,
      suspended: ruling?.suspended === 1,
      withdrawnFrom: ruling?.withdrawn_from ?? null,
    };
  });
  return byName(await inSlices(tellApart(members)), ({ person }) => fullName(person));
}
