import type { MatchRecord } from '@drawsheet/contracts';
import { shortName } from '@drawsheet/shared-ui';

/** "Your week 7 match with Bob T". */
export function ownMatchName({ week, player1, player2 }: MatchRecord, user: number): string {
  return `Your week ${week} match with ${shortName(player1.id === user ? player2 : player1)}`;
}
