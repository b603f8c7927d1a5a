import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { certain, Refusal } from '../refusal';
import type { Task } from '../task';

export interface Order {
  name: string;
  input: unknown;
}

/** A Refusal would lose its class and its fields on the way between threads. */
export type Outcome<Output> =
  | { output: Output }
  | { refusal: ConstructorParameters<typeof Refusal> };

/** Each task has a thread of its own, which gives back its memory as it ends. */
export async function inThread<Input, Output>(
  { name }: Task<Input, Output>,
  input: Input,
): Promise<Output> {
  const workerData: Order = { name, input };
  const worker = new Worker(join(__dirname, 'worker.js'), { workerData, execArgv: [] });
  let answer: Outcome<Output> | undefined;
  await once(
    worker.on('message', (message: Outcome<Output>) => (answer = message)),
    'exit',
  );
  const outcome = certain(answer, `an answer from ${name}`);
  if ('refusal' in outcome) throw new Refusal(...outcome.refusal);
  return outcome.output;
}
