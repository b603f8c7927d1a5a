import type { Output } from '@drawsheet/contracts';
import { route } from '../http/route';
import { changeLeague } from '../leagues/change-league';
import type { League } from '../leagues/state/league';
import type { Services } from '../services';
import { followAwards } from './follow-awards';
import { ownPrizes, prizesOf, publishedWinners } from './list-prizes';
import { purseOf, setPurse } from './purse';
import { claimPrize, givePrize, payPrize, takeBackPrize } from './settle-prize';

async function presentPrizes(context: {
  services: Services;
  league: League;
}): Promise<Output<'listPrizes'>> {
  const { services, league } = context;
  return { purse: await purseOf(services.db, league), prizes: await prizesOf(services.db, league) };
}

export const prizeRoutes = [
  route('listPrizes', presentPrizes),

  route('setPurse', async (context) => {
    await changeLeague(context, async (change) => {
      await setPurse(change, context.body);
      await followAwards(change);
    });
    return presentPrizes(context);
  }),

  route('givePrize', async (context) => {
    await changeLeague(context, (change) => givePrize(change, context.body));
    return presentPrizes(context);
  }),

  route('payPrize', async (context) => {
    await changeLeague(context, (change) => payPrize(change, context.params.id));
    return { message: 'Prize recorded as paid' };
  }),

  route('takeBackPrize', async (context) => {
    await changeLeague(context, (change) => takeBackPrize(change, context.params.id));
    return { message: 'Prize taken back' };
  }),

  route('listOwnPrizes', ({ services, caller }) => ownPrizes(services, caller.id)),

  route('claimPrize', async ({ services, caller, params }) => {
    await claimPrize(services, caller.id, params.id);
    return { message: 'Prize claimed' };
  }),

  route('listWinners', ({ services, query }) => publishedWinners(services, query)),
];
