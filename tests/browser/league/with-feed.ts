import { LoopbackFeed } from '../../../server/src/testing/feed-stand-ins/loopback-feed';
import { test as base } from '../../support/fixtures';

/** A test whose `server` reads its scores from `feed`. */
export const test = base.extend<{ feed: LoopbackFeed }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async feed({}, use) {
    const feed = await new LoopbackFeed().start();
    await use(feed);
    await feed.stop();
  },
  serverEnv: ({ feed }, use) => use({ SCORE_FEED_URL: feed.url }),
});
