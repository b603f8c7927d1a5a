import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout } from 'node:timers/promises';

export interface Exchange {
  path: string;
  /** What has reached the browser so far: status line, headers and encoded body. */
  bytes: number;
  done: boolean;
}

interface Line {
  delayMs?: number;
  /** Replaces the browser's `Accept-Encoding`. */
  encoding?: string;
}

/**
 * Stands between a browser and a server. It sees what a page's own timings leave out, such as the
 * manifest, its icons and a stream that is still open.
 */
export async function startRelay(target: string, { delayMs = 0, encoding }: Line = {}) {
  const exchanges: Exchange[] = [];
  const relay = createServer(async (asked, answer) => {
    const { method, url: path = '/', socket } = asked;
    const headers = { ...asked.headers, ...(encoding && { 'accept-encoding': encoding }) };
    const before = socket.bytesWritten;
    let after: number | undefined;
    answer.on('close', () => (after = socket.bytesWritten));
    exchanges.push({
      path,
      get bytes() {
        return (after ?? socket.bytesWritten) - before;
      },
      get done() {
        return after !== undefined;
      },
    });

    await setTimeout(delayMs);
    const onward = request(target + path, { method, headers }, (response) => {
      answer.writeHead(response.statusCode ?? 502, response.rawHeaders);
      pipeline(response, answer, () => undefined);
    });
    asked.pipe(onward.on('error', () => answer.destroy()));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    exchanges,
    stop: () => relay.close().closeAllConnections(),
  };
}
