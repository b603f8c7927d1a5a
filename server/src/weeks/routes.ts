import type { Output } from '@drawsheet/contracts';
import { cardCount, playersWithoutCard } from '../cards/stored-cards';
import { route } from '../http/route';
import type { Context } from '../http/route';
import { changeAndRead, changeLeague } from '../leagues/change-league';
import { iso } from '../time';
import { closeWindow } from './close-window';
import { weekById, weekInView } from './find-week';
import { layOutWeeks } from './lay-out-weeks';
import { presentWeek, presentWeeks } from './present-week';
import { createWeek, deleteWeek, updateWeek } from './save-week';

async function close(context: Context<'closeWindow'>): Promise<Output<'closeWindow'>> {
  const closed = await changeLeague(context, (change) => closeWindow(change, context.query.week));
  return { ...closed, data: { message: closed.message } };
}

export const weekRoutes = [
  route('listWeeks', ({ services, league }) => presentWeeks(services.db, league)),

  route('currentWeek', async ({ services, league, query }) => ({
    ...(await presentWeek(services.db, league, weekInView(league, query.week))),
    server_time: iso(league.now),
  })),

  route('createWeek', async (context) => {
    const [league, id] = await changeAndRead(context, (change) => createWeek(change, context.body));
    return presentWeek(context.services.db, league, weekById(league, id));
  }),

  route('layOutWeeks', async (context) => {
    const [league] = await changeAndRead(context, (change) =>
      layOutWeeks(change, context.body.first_day),
    );
    return presentWeeks(context.services.db, league);
  }),

  route(
    'updateWeek',
    async (context) => {
      const { services, params, body } = context;
      const [league] = await changeAndRead(context, (change) =>
        updateWeek(change, params.id, body),
      );
      return presentWeek(services.db, league, weekById(league, params.id));
    },
    { leagueOf: 'weeks' },
  ),

  route(
    'deleteWeek',
    async (context) => {
      await changeLeague(context, (change) => deleteWeek(change, context.params.id));
      return { message: 'Week deleted' };
    },
    { leagueOf: 'weeks' },
  ),

  route('missingCards', async ({ services: { db }, league, query }) => {
    const week = weekInView(league, query.week);
    const missing = await playersWithoutCard(db, league, week);
    return {
      week: week.number,
      cards: await cardCount(db, week),
      missing: missing.map(({ person }) => person),
    };
  }),

  route('closeWindow', close),
  route('closeWindowByGet', close),
];
