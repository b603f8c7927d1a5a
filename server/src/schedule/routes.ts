import { route } from '../http/route';
import { changeLeague } from '../leagues/change-league';
import { generateMatches } from './generate-matches';

export const scheduleRoutes = [
  route('generateMatches', (context) => changeLeague(context, generateMatches)),
  route('generateMatchesByGet', (context) => changeLeague(context, generateMatches)),
];
