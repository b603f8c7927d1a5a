import type { SavedCard } from '@drawsheet/contracts';
import type { Receipt } from '@drawsheet/rules';
import type { League } from '../league/league-context';

const keyOf = ({ user, leagueId }: League): string =>
  `drawsheet:receipts:${user.user_id}:${leagueId}`;

const isSound = ({ week, player, savedAt, hash }: Receipt): boolean =>
  [week, player, savedAt].every(Number.isSafeInteger) && typeof hash === 'string';

/** The last receipt of each week that this device was given. The league cannot change these. */
export function keptReceipts(league: League): Receipt[] {
  try {
    return (JSON.parse(localStorage.getItem(keyOf(league)) ?? '[]') as Receipt[]).filter(isSound);
  } catch {
    return [];
  }
}

export function keepReceipt(league: League, { week, user, receipt }: SavedCard): void {
  const others = keptReceipts(league).filter((kept) => kept.week !== week);
  const latest = { week, player: user, savedAt: Date.parse(receipt.saved_at), hash: receipt.hash };
  try {
    localStorage.setItem(keyOf(league), JSON.stringify([...others, latest]));
  } catch {
    // The card is saved all the same, and its receipt is on the Receipts page.
  }
}
