/** A long computation that pauses often, so that its caller can do other work between steps. */
export type Stepwise<T> = Generator<void, T, void>;

export function inOneGo<T>(steps: Stepwise<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* mapInSteps<T, U>(items: Iterable<T>, map: (item: T) => U): Stepwise<U[]> {
  const mapped: U[] = [];
  for (const item of items) {
    mapped.push(map(item));
    yield;
  }
  return mapped;
}
