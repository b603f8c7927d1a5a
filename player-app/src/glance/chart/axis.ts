export interface Axis {
  ticks: number[];
  /** From 0 at the top to 1 at the bottom. */
  depthOf: (value: number) => number;
}

const MOST_STEPS = 5;

/** Whole, round numbers that span the values, with at least one step between them. */
function roundTicks(low: number, high: number): number[] {
  const least = Math.max(1, (high - low) / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}

function axisOf(ticks: number[]): Axis {
  const [top = 0, bottom = 1] = [ticks[0], ticks.at(-1)];
  return { ticks, depthOf: (value) => (value - top) / (bottom - top) };
}

/** More is higher up, and 0 is always in view. */
export function amountAxis(values: readonly number[]): Axis {
  return axisOf(roundTicks(Math.min(0, ...values), Math.max(0, ...values)).reverse());
}

/** First place is at the top. */
export function rankAxis(ranks: readonly number[]): Axis {
  return axisOf([1, ...roundTicks(0, Math.max(2, ...ranks)).filter((tick) => tick > 1)]);
}
