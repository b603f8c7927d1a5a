import { route } from '../http/route';
import { csvDownload } from './csv';
import { cardsTable, gamesTable, resultsTable, standingsTable } from './league-tables';

const TABLES = [
  ['exportStandings', 'standings', standingsTable],
  ['exportResults', 'results', resultsTable],
  ['exportCards', 'cards', cardsTable],
  ['exportGames', 'games', gamesTable],
] as const;

export const exportRoutes = TABLES.map(([call, name, tableOf]) =>
  route(call, ({ league, reply }) =>
    csvDownload(reply, `${league.title} ${name}`, tableOf(league)),
  ),
);
