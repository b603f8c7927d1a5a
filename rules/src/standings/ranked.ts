/** Highest first. Level rows share a rank, and keep the order in which they came. */
export function ranked<T>(
  rows: readonly T[],
  valueOf: (row: T) => number,
): (T & { rank: number })[] {
  const sorted = rows.toSorted((a, b) => valueOf(b) - valueOf(a));
  const firstWith = new Map<number, number>();
  return sorted.map((row, index) => {
    const rank = firstWith.get(valueOf(row)) ?? index + 1;
    firstWith.set(valueOf(row), rank);
    // V8 copies several times faster when the spread comes last.
    return { rank, ...row };
  });
}
