/** Returns the next number from 0 up to, not including, 1. */
export type Random = () => number;

/** The same seed gives the same numbers on every machine. Not for secrets. */
export function seededRandom(seed: number): Random {
  let counter = seed >>> 0;
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/**
 * A league's recorded draws: the same key always gives the same number from 0 up to 1, and nobody
 * can tell which without the league's seed. Keys hold ids, never names.
 */
export type Draw = (key: string) => number;
