import { sum } from '@drawsheet/rules';
import { fullName } from '../../identity/accounts/users';
import type { Check } from '../../league/state/desk-item';
import { firstAfter } from '../../league/state/moments';
import { personOf } from '../../league/state/names';
import { duesOf } from '../../money/dues/dues';
import { dollars } from '../../money/ledger/dollars';
import { reckon } from '../../money/ledger/refund-policy';
import { count } from '../../platform/text';
import { DAY, spokenDay } from '../../platform/time';
import { poolOf } from '../state/open-pool';
import { awaitsRounds, isSettled } from './official';

/** It presses when a lock is about to shut out, or lock in, what should have been paid for first. */
const checkDues: Check = async (league, { db }) => {
  const pool = await poolOf(db, league);
  const dues = await duesOf(db, pool);
  if (dues.length === 0) return [];
  const locksSoon = firstAfter([...pool.locks.values()], pool.now) < pool.now + DAY;
  const total = dollars(sum(dues.map(({ owed_cents }) => owed_cents)));
  return [
    {
      topic: 'payments',
      urgent: isSettled(pool) || (!pool.payLater && locksSoon),
      title: `${count(dues.length, 'member owes', 'members owe')} ${total}`,
      details: dues.map(
        ({ user_id, owed_cents, holding = '' }) =>
          `${fullName(personOf(pool, user_id))}, ${dollars(owed_cents)}, ${holding}`,
      ),
    },
  ];
};

/** A correction can take a paid prize from its winner, or change what it is worth. */
const checkPaidPrizes: Check = async (league, { db }) => {
  const paid = await db
    .selectFrom('prizes')
    .select(['user_id', 'award', 'name', 'amount_cents', 'overturned'])
    .where('league_id', '=', league.id)
    .where('award', 'is not', null)
    .where('paid_at', 'is not', null)
    .orderBy('id')
    .execute();
  if (paid.length === 0) return [];
  const reckoned = await reckon(db, league);
  const wins = new Map((await reckoned.wins()).map((win) => [win.key, win]));
  const details = paid.flatMap(({ user_id, award, name, amount_cents, overturned }) => {
    const win = overturned ? undefined : wins.get(award ?? '');
    const worth = win && 'cents' in win ? win.cents : 0;
    return worth === amount_cents
      ? []
      : `${fullName(personOf(league, user_id))}, ${name}: paid ${dollars(amount_cents)}, now worth ${dollars(worth)}`;
  });
  if (details.length === 0) return [];
  const title = `${count(details.length, 'paid prize has', 'paid prizes have')} changed since`;
  return [{ topic: 'payments', urgent: false, title, details }];
};

const checkEnding: Check = async (league, { db }) => {
  if (!awaitsRounds(await poolOf(db, league))) return [];
  const details = [
    `Add the next round, or end the pool to name its winners. It ends by itself after ${spokenDay(league.lastDay)}.`,
  ];
  return [{ topic: 'payments', urgent: false, title: 'All the games have been played', details }];
};

export const MONEY_DESK: readonly Check[] = [checkDues, checkPaidPrizes, checkEnding];
