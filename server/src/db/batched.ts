import DataLoader from 'dataloader';

/** Within either database's limit on parameters, and quick enough to stall nothing else. */
const LARGEST_BATCH = 250;

/**
 * Answers the calls that arrive in one turn of the event loop with one `run`, which gives an outcome
 * for each input, in order: an `Error` fails its call alone. Nothing is remembered, and a run begins
 * after all of its calls were made, so no answer is older than its call.
 */
export function batched<Owner extends object, Input, Outcome>(
  run: (owner: Owner, inputs: readonly Input[]) => Promise<(Outcome | Error)[]>,
): (owner: Owner, input: Input) => Promise<Awaited<Outcome>> {
  const loaders = new WeakMap<Owner, DataLoader<Input, Outcome>>();
  return async (owner, input): Promise<Awaited<Outcome>> => {
    let loader = loaders.get(owner);
    if (!loader) {
      loader = new DataLoader((inputs) => run(owner, inputs), {
        cache: false,
        maxBatchSize: LARGEST_BATCH,
        batchScheduleFn: setImmediate,
      });
      loaders.set(owner, loader);
    }
    return await loader.load(input);
  };
}

/** For calls that mostly ask the same: one `run` for each different input among them. */
export function coalesced<Owner extends object, Input extends string | number, Outcome>(
  run: (owner: Owner, input: Input) => Promise<Outcome>,
): (owner: Owner, input: Input) => Promise<Outcome> {
  return batched((owner: Owner, inputs: readonly Input[]) => {
    const runs = new Map([...new Set(inputs)].map((input) => [input, run(owner, input)]));
    return Promise.resolve(inputs.map((input) => runs.get(input) as Promise<Outcome>));
  });
}
