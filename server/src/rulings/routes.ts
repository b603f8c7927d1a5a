import type { RulingPreview } from '@drawsheet/contracts';
import { rehearse } from '../db/rehearse';
import { gameWarnings } from '../games/game-warnings';
import { gameName } from '../games/present-game';
import { route } from '../http/route';
import { changeLeague } from '../leagues/change-league';
import type { LeagueChange } from '../leagues/change-league';
import { count } from '../text';
import { weekInView } from '../weeks/find-week';
import { changeGames } from './change-games';
import { compareResults } from './compare-results';
import { scoreGrid } from './score-grid';

export const rulingRoutes = [
  route('scoreGrid', ({ league, query }) => scoreGrid(league, weekInView(league, query.week))),

  route('previewRuling', (context) =>
    rehearse<LeagueChange, RulingPreview>(
      (work) => changeLeague(context, work),
      async (change) => {
        const { league, warnings } = await changeGames(change, context.body.games);
        return { ...compareResults(change.league, league), warnings };
      },
      () => false,
    ),
  ),

  route('updateGames', async (context) => {
    const { games } = context.body;
    const { league, warnings } = await changeLeague(context, (change) =>
      changeGames(change, games),
    );
    const own = games
      .flatMap(({ id }) => league.games.get(id) ?? [])
      .flatMap((game) =>
        gameWarnings(league, game).map((text) => `${gameName(league, game)}: ${text}`),
      );
    return { message: `Saved ${count(games.length, 'game')}`, warnings: [...own, ...warnings] };
  }),
];
