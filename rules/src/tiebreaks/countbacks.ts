import type { Decider, Side } from '../match/match';
import { sumPoints } from '../match/score-side';
import { eachVenue, higher, inOrder } from './tiebreak';
import type { Tiebreak } from './tiebreak';

function more(by: Decider, label: string, count: (side: Side) => number): Tiebreak {
  return ({ sides }) => {
    const counts = eachVenue((venue) => count(sides[venue]));
    const winner = higher(counts);
    const lines = [{ label, ...eachVenue((venue) => String(counts[venue])), winner }];
    return winner ? { lines, settlement: { winner, points: 0, by } } : { lines };
  };
}

export const teamPoints = more('team-points', 'Points from team picks', ({ picks }) =>
  sumPoints(picks),
);

export const exactQuarters = more(
  'exact-quarters',
  'Exact quarter guesses',
  ({ quarters }) => quarters.filter(({ guess, actual }) => guess === actual).length,
);

export const closeQuarters = more(
  'close-quarters',
  'Quarter guesses worth 2 or more',
  ({ quarters }) => quarters.filter(({ points }) => points >= 2).length,
);

export const quarterByQuarter = inOrder(
  ['1st', '2nd', '3rd', '4th'].map((name, quarter, names) =>
    more('quarter-by-quarter', `Points from the ${name} quarter`, ({ quarters }) =>
      sumPoints(quarters.filter((_, index) => index % names.length === quarter)),
    ),
  ),
);
