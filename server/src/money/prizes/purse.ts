import type { Body, Output } from '@drawsheet/contracts';
import { sum } from '@drawsheet/rules';
import { writeLog } from '../../identity/log/write-log';
import type { League, LeagueChange } from '../../league/state/league';
import type { Db } from '../../platform/db/database';
import { invalid } from '../../platform/refusal';
import { duesOf } from '../dues/dues';
import { dollars } from '../ledger/dollars';
import { paymentsWhere } from '../ledger/payments';
import { reckon } from '../ledger/refund-policy';

type Purse = Pick<Output<'listPrizes'>, 'purse' | 'pot_cents'>;

/** What entries have paid or still owe. Test money, and money that must go back, is not in it. */
async function potOf(db: Db, league: League): Promise<number> {
  const { tabs } = league.contest.money;
  if (tabs) return tabs.potCents(db, league);
  const payments = await paymentsWhere(db, { league_id: league.id });
  const kept = payments.filter(({ claim, test }) => claim === null && !test);
  const dues = await duesOf(db, league);
  return sum([...kept.map((each) => each.left_cents), ...dues.map((each) => each.owed_cents)]);
}

/** The prizes that this league can give, with what each pays today. */
export async function purseOf(db: Db, league: League): Promise<Purse> {
  const rows = await db
    .selectFrom('purses')
    .selectAll()
    .where('league_id', '=', league.id)
    .execute();
  const pot_cents = await potOf(db, league);
  const { timesWon } = await reckon(db, league);
  const purse = league.contest.money.prizes(league).map(({ kind, label }) => {
    const { amount_cents = 0, percent = 0 } = rows.find((row) => row.kind === kind) ?? {};
    if (percent === 0) return { kind, label, percent, amount_cents };
    // Rounded down, so that the shares never add up to more than the pot.
    const share = Math.floor((pot_cents * percent) / (100 * Math.max(timesWon(kind), 1)));
    return { kind, label, percent, amount_cents: share };
  });
  return { purse, pot_cents };
}

/** A prize is an amount or a share: giving it one ends the other. */
export async function setPurse(
  change: LeagueChange,
  { percents = {}, ...amounts }: Body<'setPurse'>,
): Promise<void> {
  const { db, league } = change;
  const { purse } = await purseOf(db, league);
  for (const prize of purse) {
    const { kind, label } = prize;
    const fixed = prize.percent > 0 ? 0 : prize.amount_cents;
    const percent = percents[kind] ?? (kind in amounts ? 0 : prize.percent);
    const amount_cents = percent > 0 ? 0 : (amounts[kind] ?? (kind in percents ? 0 : fixed));
    if (amount_cents === fixed && percent === prize.percent) continue;
    prize.percent = percent;
    await db
      .insertInto('purses')
      .values({ league_id: league.id, kind, amount_cents, percent })
      .onConflict((row) =>
        row.columns(['league_id', 'kind']).doUpdateSet({ amount_cents, percent }),
      )
      .execute();
    const worth = percent > 0 ? `${percent}% of the pot` : dollars(amount_cents);
    await writeLog(change, 'prize.purse', `${label}: the prize is now ${worth}.`);
  }

  const kinds = league.contest.money.prizes(league);
  for (const ending of ['finished', 'stopped']) {
    const won = kinds.filter(({ onlyIf = ending }) => onlyIf === ending).map(({ kind }) => kind);
    const total = sum(purse.map(({ kind, percent }) => (won.includes(kind) ? percent : 0)));
    if (total > 100) throw invalid('percents', `The shares add up to ${total}% of the pot`);
  }
}
