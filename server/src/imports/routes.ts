import { route } from '../http/route';
import { importGames } from './games/import-games';
import { importRoster } from './roster/import-roster';

export const importRoutes = [
  route('importGames', importGames),
  route('importRoster', importRoster),
];
