import { expect } from '@playwright/test';
import type { BuiltServer } from '../../support/built-server';
import { megabytesOf, probe, repeat } from './load';

/** Downloads each, and prints its size, the most memory that it added and the longest wait that it caused. */
export async function expectLightExports(server: BuiltServer, token: string, paths: string[]) {
  const rows = [];
  for (const path of paths) {
    const before = await megabytesOf(server);
    let [most, bytes] = [before, 0];
    const stop = repeat(50, async () => (most = Math.max(most, await megabytesOf(server))));
    const longestWait = probe(5, () => server.visitor.api.health());
    const response = await fetch(server.url + path, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(response.status).toBe(200);
    for await (const chunk of response.body) bytes += chunk.length;
    const [, waitMs] = await Promise.all([stop(), longestWait()]);
    rows.push({ path, megabytes: Math.round(bytes / 1e5) / 10, moreMemory: most - before, waitMs });
  }
  console.table(rows);
  for (const { path, moreMemory } of rows) expect.soft(moreMemory, path).toBeLessThan(50);
}
