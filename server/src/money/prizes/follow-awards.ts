import { shareOf } from '@drawsheet/rules';
import { changeLeague } from '../../league/state/change-league';
import type { PrizeKind } from '../../league/state/contest';
import type { League, LeagueChange } from '../../league/state/league';
import { tendLeagues } from '../../league/state/tend-leagues';
import { flag } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import { MINUTE } from '../../platform/time';
import { isCalledOff, reckon } from '../ledger/refund-policy';
import { awardPrize, revokePrize } from './award-prize';
import type { Winnings } from './award-prize';
import { purseOf } from './purse';

async function winningsIn(
  db: Db,
  league: League,
): Promise<{ winnings: Winnings; isNews: boolean }[]> {
  const reckoned = await reckon(db, league);
  // Such a season refunds every entry, and so has nothing to pay weekly prizes from.
  if (isCalledOff(reckoned)) return [];
  const wins = await reckoned.wins();
  if (wins.length === 0) return [];
  const { purse } = await purseOf(db, league);
  const wholeOf = (kind: PrizeKind): number =>
    purse.find((prize) => prize.kind === kind)?.amount_cents ?? 0;
  return wins.map((win) => {
    const { user, key, name, needsMoney } = win;
    const amount_cents =
      'cents' in win ? win.cents : shareOf(wholeOf(win.kind), win.sharedBy, win.place);
    return {
      winnings: { user_id: user, award: key, name, amount_cents },
      isNews: amount_cents > 0 || !needsMoney,
    };
  });
}

type Step = (change: LeagueChange) => Promise<unknown>;

/** What would make the prizes agree with the results. A paid prize is only ever flagged. */
async function stepsToAgree(db: Db, league: League): Promise<Step[]> {
  const due = await winningsIn(db, league);
  const given = await db
    .selectFrom('prizes')
    .selectAll()
    .where('league_id', '=', league.id)
    .where('award', 'is not', null)
    .execute();
  const sameAs = (one: Winnings) => (other: Winnings) =>
    one.user_id === other.user_id && one.award === other.award;

  const steps: Step[] = [];
  for (const prize of given) {
    const overturned = flag(!due.some(({ winnings }) => sameAs(prize)(winnings)));
    if (overturned === prize.overturned) continue;
    steps.push((change) =>
      prize.paid_at === null
        ? revokePrize(change, prize, 'A corrected result or a ruling changed the outcome.')
        : change.db.updateTable('prizes').set({ overturned }).where('id', '=', prize.id).execute(),
    );
  }
  for (const { winnings, isNews } of due) {
    const prize = given.find(sameAs(winnings));
    if (prize ? prize.paid_at === null && prize.amount_cents !== winnings.amount_cents : isNews)
      steps.push((change) => awardPrize(change, winnings));
  }
  return steps;
}

export async function followAwards(change: LeagueChange): Promise<void> {
  for (const step of await stepsToAgree(change.db, change.league)) await step(change);
}

/** Tells winners within minutes of the result, well inside the 48 hours that the terms promise. */
export const awardPrizes = tendLeagues({
  kind: 'award-prizes',
  every: 5 * MINUTE,
  async tend(services, league) {
    if ((await stepsToAgree(services.db, league)).length > 0)
      await changeLeague({ services, league, caller: null }, followAwards);
  },
});
