import type { Decider } from '@drawsheet/rules';

/** How a final match ended, in the room of a scoreboard's corner. */
export const DECIDER_NAMES: Record<Decider, string> = {
  points: 'Final',
  forfeit: 'Forfeit',
  overtime: 'Final · OT',
  draw: 'By draw',
  tie: 'Tie',
  'coin-toss': 'Coin toss',
  'coin-flips': 'Coin flips',
  'team-points': 'Tiebreak',
  'exact-quarters': 'Tiebreak',
  'close-quarters': 'Tiebreak',
  'quarter-by-quarter': 'Tiebreak',
};
