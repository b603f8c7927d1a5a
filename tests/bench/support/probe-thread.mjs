// Asks for one address every 5 ms. On a thread of its own, so that a busy load is in no figure.
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

let longest = 0;

parentPort.on('message', () => {
  parentPort.postMessage(Math.round(longest));
  longest = 0;
});

for (;;) {
  const start = performance.now();
  const [response] = await once(get(workerData), 'response');
  await once(response.resume(), 'end');
  longest = Math.max(longest, performance.now() - start);
  await pause(5);
}
