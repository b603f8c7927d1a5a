import { route } from '../http/route';
import { changeAndRead, changeLeague } from '../leagues/change-league';
import { conflict } from '../refusal';
import { feedOf, feedStatus } from './feed-status';
import { pollFeed } from './poll-feed';
import { releaseScore, switchFeed } from './switch-feed';

export const feedRoutes = [
  route('feedStatus', ({ services, league }) => feedStatus(services, league)),

  route('switchFeed', async (context) => {
    const { services, body } = context;
    if (body.enabled && services.config.demo) {
      throw conflict('no_feed', 'The demo makes up its games, so it has no score feed');
    }
    const [league] = await changeAndRead(context, (change) => switchFeed(change, body.enabled));
    return feedStatus(services, league);
  }),

  route('checkFeed', async ({ services, league: { id } }) => {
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
