/** In order, with level ones sharing a rank (1, 1, 3) and keeping the order that they came in. */
export function rankedBy<Row extends object>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { rank: number })[] {
  let rank = 0;
  let above: Row | undefined;
  return rows.toSorted(compare).map((row, index) => {
    if (!above || compare(above, row) !== 0) rank = index + 1;
    above = row;
    return { rank, ...row };
  });
}

/** The same, highest first. */
export const ranked = <T extends object>(
  rows: readonly T[],
  valueOf: (row: T) => number,
): (T & { rank: number })[] => rankedBy(rows, (a, b) => valueOf(b) - valueOf(a));
