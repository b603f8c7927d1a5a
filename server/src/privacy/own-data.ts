import { presentUser, userById } from '../accounts/users';
import { ownCard } from '../cards/present-card';
import { teamOf } from '../games/present-game';
import { packsOf } from '../entries/packs';
import { matchOfPlayer } from '../leagues/state/derived';
import type { League } from '../leagues/state/league';
import { presentMatch, resultOf } from '../matches/present-match';
import type { Services } from '../services';
import { iso } from '../time';

function weeksOf({ db }: Services, league: League, user: number): Promise<object[]> {
  const name = ({ team }: { team: number }): string => teamOf(league, team).name;
  return Promise.all(
    league.weeks.map(async (week) => {
      const match = matchOfPlayer(league, week.number, user);
      const { card } = await ownCard(db, league, week, user);
      return {
        week: week.number,
        match: match ? presentMatch(league, resultOf(league, match.id)) : null,
        card: card && {
          saved_at: card.saved_at,
          picks: card.picks.map(name),
          defensive: card.defensive && name(card.defensive),
          tiebreaker: card.tiebreaker,
          flex: card.flex,
          quarters: card.quarters,
        },
      };
    }),
  );
}

export async function ownData(services: Services, id: number): Promise<object> {
  const { db, leagues } = services;
  const user = await userById(db, id);
  const payments = await db
    .selectFrom('ledger')
    .select(['league_id', 'kind', 'method', 'amount_cents', 'created_at'])
    .where('user_id', '=', id)
    .orderBy('id')
    .execute();
  const packs = await packsOf(services, id);
  return {
    account: { ...presentUser(user), created_at: iso(user.created_at) },
    payments: payments.map((row) => ({ ...row, created_at: iso(row.created_at) })),
    leagues: await Promise.all(
      packs.map(async (pack) => ({
        ...pack,
        weeks: await weeksOf(services, await leagues.read(pack.league_id), id),
      })),
    ),
  };
}
