import { DAYS_A_POLL, LoopbackFeed } from '@drawsheet/server/testing/feed';
import { removeTestServers, startTestServer } from '@drawsheet/server/testing/test-server';
import type { TestServer } from '@drawsheet/server/testing/test-server';
import { test as base } from '@playwright/test';

/** A feed on loopback, and a server in this process that reads it when the test runs its jobs. */
export const test = base.extend<{ feed: LoopbackFeed; server: TestServer }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  feed: async ({}, use) => {
    const feed = await new LoopbackFeed().start();
    await use(feed);
    await feed.stop();
  },
  server: async ({ feed }, use) => {
    await use(await startTestServer({ SCORE_FEED_URL: feed.url, LOG_LEVEL: 'error' }));
    await removeTestServers();
  },
});

/** Moves the clock and runs the jobs, in steps of one poll until the feed has caught up. */
export async function catchUp(server: TestServer, instant: number) {
  const wasFullPoll = async () => {
    const days = server.services.db.selectFrom('feed_days').select('day');
    return (await days.where('read_at', '=', server.now()).execute()).length >= DAYS_A_POLL;
  };
  await server.travelTo(instant);
  await server.runJobs();
  while (await wasFullPoll()) {
    await server.travelTo(server.now() + 5000);
    await server.runJobs();
  }
}
