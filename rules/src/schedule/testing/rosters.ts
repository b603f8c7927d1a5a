import type { Player } from '../../season/facts';
import type { Pairing } from '../schedule';

/**
 * Players numbered from 1. A number is a conference of that size without divisions, and a list is
 * a conference with divisions of those sizes. Conference 2's divisions are 201, 202 and so on.
 */
export function roster(conferences: (number | number[])[], independents = 0): Player[] {
  const places = conferences.flatMap((shape, index) => {
    const conference = index + 1;
    return typeof shape === 'number'
      ? repeat(shape, { conference, division: null })
      : shape.flatMap((size, at) =>
          repeat(size, { conference, division: conference * 100 + at + 1 }),
        );
  });
  return [...places, ...repeat(independents, { conference: null, division: null })].map(
    (place, index) => ({ id: index + 1, ...place }),
  );
}

function repeat(length: number, place: Omit<Player, 'id'>) {
  return Array.from({ length }, () => place);
}

export function weeksFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function matchesOf(matches: readonly Pairing[], player: number): Pairing[] {
  return matches.filter(({ home, road }) => home === player || road === player);
}

export function opponentsOf(matches: readonly Pairing[], player: number): number[] {
  return matchesOf(matches, player).map(({ home, road }) => (home === player ? road : home));
}
