import DataLoader from 'dataloader';

/** Within either database's limit on parameters, and quick enough to stall nothing else. */
const LARGEST_BATCH = 250;

type Batch<Input> = readonly [Input, ...Input[]];

/**
 * Answers the calls of one group that arrive in one turn of the event loop with one `run`, which
 * gives an outcome for each input, in order: an `Error` fails its call alone. Nothing is remembered,
 * and a run begins after all of its calls were made, so no answer is older than its call.
 */
export function batched<Owner extends object, Input, Outcome>(
  run: (owner: Owner, inputs: Batch<Input>) => Promise<(Outcome | Error)[]>,
  groupOf: (input: Input) => unknown = () => null,
): (owner: Owner, input: Input) => Promise<Outcome> {
  const gathering = new WeakMap<Owner, Map<unknown, DataLoader<Input, Outcome>>>();
  return (owner, input) => {
    const loaders = gathering.get(owner) ?? new Map<unknown, DataLoader<Input, Outcome>>();
    gathering.set(owner, loaders);
    const group = groupOf(input);
    const dispatch = (inputs: readonly Input[]): Promise<(Outcome | Error)[]> => {
      loaders.delete(group);
      return run(owner, inputs as Batch<Input>);
    };
    const loader =
      loaders.get(group) ??
      new DataLoader(dispatch, {
        cache: false,
        maxBatchSize: LARGEST_BATCH,
        batchScheduleFn: setImmediate,
      });
    loaders.set(group, loader);
    return loader.load(input);
  };
}

/** For calls that mostly ask the same: one `run` for each different input among them. */
export function coalesced<Owner extends object, Input extends string | number, Outcome>(
  run: (owner: Owner, input: Input) => Promise<Outcome>,
): (owner: Owner, input: Input) => Promise<Outcome> {
  return batched(
    async (owner: Owner, inputs: Batch<Input>) => {
      const outcome = await run(owner, inputs[0]);
      return inputs.map(() => outcome);
    },
    (input) => input,
  );
}
