import { route } from '../http/route';
import { changeLeague } from '../leagues/change-league';
import { presentSeason } from '../leagues/present-league';
import { layOutWeeks } from '../weeks/lay-out-weeks';
import { rollOver } from './roll-over';

export const rolloverRoutes = [
  route(
    'rollOver',
    (context) =>
      changeLeague(context, async (change) => {
        const { first_day, ...season } = context.body;
        const { id, carried } = await rollOver(change, season);
        const league = await context.services.leagues.load(change.db, id);
        if (first_day) await layOutWeeks({ ...change, league }, first_day);
        return { ...presentSeason(league, change.now), carried };
      }),
    { leagueOf: 'leagues' },
  ),
];
