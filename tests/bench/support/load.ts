import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import autocannon from 'autocannon';
import type { BuiltServer } from '../../support/built-server';

export interface Call {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  token: string | undefined;
  body?: string;
}

/** Makes `amount` requests, taking the calls in turn. */
export async function load(url: string, calls: Call[], connections: number, amount = calls.length) {
  let sent = 0;
  let lastAnswer = 0;
  const setupRequest = (request: object) => {
    const { token, ...call } = calls[sent++ % calls.length];
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    return { ...request, ...call, headers };
  };
  const start = performance.now();
  const run = autocannon({ url, connections, amount, timeout: 60, requests: [{ setupRequest }] });
  // Its own duration is rounded up to its next sample.
  run.on('response', () => (lastAnswer = performance.now()));
  const result = await run;
  return {
    perSecond: Math.round((1000 * amount) / (lastAnswer - start)),
    p99Ms: result.latency.p99,
    failed: amount - result['2xx'],
  };
}

/** Repeats `step`, with a pause between, until the function that it returns is called. */
export function repeat(pauseMs: number, step: () => Promise<unknown>) {
  let going = true;
  const repeating = (async () => {
    while (going) {
      await step();
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  })();
  return () => {
    going = false;
    return repeating;
  };
}

/** Resident memory, by the server's word: starting `ps` would hold up the load at each sample. */
export async function megabytesOf({ child }: BuiltServer) {
  child.send('memory');
  const [bytes] = await once(child, 'message');
  return Math.round(bytes / 1e6);
}

/** Processor time so far, in all its threads. */
export async function cpuMsOf({ child }: BuiltServer) {
  child.send('cpu');
  const [{ user, system }] = await once(child, 'message');
  return (user + system) / 1000;
}

/** A size that the environment may set. */
export const setting = (name: string, usual: number) => Number(process.env[name] ?? usual);

/** Asks until the function that it returns is called, which gives the longest wait for an answer. */
export function probe(pauseMs: number, ask: () => Promise<unknown>) {
  let longest = 0;
  const stop = repeat(pauseMs, async () => {
    const start = performance.now();
    await ask();
    longest = Math.max(longest, performance.now() - start);
  });
  return async () => (await stop(), Math.round(longest));
}

/** The same for an address, beside a load that keeps this thread busy. */
export function probeAside(url: string) {
  const thread = new Worker(join(__dirname, 'probe-thread.mjs'), { workerData: url, execArgv: [] });
  thread.unref();
  return {
    async longestSinceLast(): Promise<number> {
      thread.postMessage(null);
      return (await once(thread, 'message'))[0];
    },
    stop: () => thread.terminate(),
  };
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const ratio = (ours: number, baseline: number) => Number((ours / baseline).toFixed(2));
