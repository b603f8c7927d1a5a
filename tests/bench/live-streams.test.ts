import { once } from 'node:events';
import { get } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { expect, test } from '@playwright/test';
import { megabytesOf } from './support/load';
import { withCrowd } from './support/rig';

const STREAMS = 2000;
const WEEK = 6;

async function listen(url: string, token: string): Promise<IncomingMessage> {
  const request = get(url, { agent: false, headers: { authorization: `Bearer ${token}` } });
  const [stream] = await once(request, 'response');
  expect(stream.statusCode).toBe(200);
  return stream.setEncoding('utf8').on('error', () => undefined);
}

function hear(stream: IncomingMessage, text: string) {
  return new Promise<void>((resolve) => {
    let heard = '';
    stream.on('data', function collect(chunk) {
      heard = heard.slice(-text.length) + chunk;
      if (!heard.includes(text)) return;
      stream.off('data', collect);
      resolve();
    });
  });
}

test(`${STREAMS} open live streams`, () =>
  withCrowd('SQLite', { kind: 'kfl', players: STREAMS, week: WEEK }, async ({ crowd, restart }) => {
    const { staged } = crowd;
    await crowd.saveCards();
    await staged.lock(WEEK);
    const tokens = await crowd.signIn();
    const server = await restart();
    const manager = staged.as(server.admin);
    const streams: IncomingMessage[] = [];
    for (const token of tokens.values())
      streams.push(await listen(`${server.url}/api/kfl/live/?league=${staged.id}`, token));

    const times: number[] = [];
    for (const [index, { id }] of (await manager.gamesOfWeek()).slice(0, 5).entries()) {
      const score_home = 90 + index;
      const heard = streams.map((stream) => hear(stream, `"score_home":${score_home}`));
      const start = performance.now();
      await manager.updateGame({ id, body: { status: 'final', score_home, score_away: 0 } });
      await Promise.all(heard);
      times.push(Math.round(performance.now() - start));
    }
    const slowestMs = Math.max(...times);
    console.table([{ streams: streams.length, slowestMs, megabytes: await megabytesOf(server) }]);
    expect.soft(slowestMs).toBeLessThanOrEqual(1000);
    for (const stream of streams) stream.destroy();
  }));
