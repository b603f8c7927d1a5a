import type { Config } from '../config';
import { route } from '../http/route';
import { changeAndRead, changeLeague } from '../leagues/change-league';
import { conflict } from '../refusal';
import { feedOf, feedStatus, hasFeed } from './feed-status';
import { pollFeed } from './poll-feed';
import { releaseScore, switchFeed } from './switch-feed';

function assertHasFeed(config: Config): void {
  if (hasFeed(config)) return;
  const cause = config.demo ? 'The demo makes up its games' : 'SCORE_FEED_URL is "off"';
  throw conflict('no_feed', `${cause}, so there is no score feed`);
}

export const feedRoutes = [
  route('feedStatus', ({ services, league }) => feedStatus(services, league)),

  route('switchFeed', async (context) => {
    const { services, body } = context;
    if (body.enabled) assertHasFeed(services.config);
    const [league] = await changeAndRead(context, (change) => switchFeed(change, body.enabled));
    return feedStatus(services, league);
  }),

  route('checkFeed', async ({ services, league: { id } }) => {
    assertHasFeed(services.config);
    if (!(await feedOf(services.db, id))) throw conflict('feed_off', 'The score feed is off');
    await pollFeed(services, id, true);
    return feedStatus(services, await services.leagues.read(id));
  }),

  route(
    'releaseScore',
    async (context) => ({
      message: await changeLeague(context, (change) => releaseScore(change, context.params.id)),
    }),
    { leagueOf: 'games' },
  ),
];
