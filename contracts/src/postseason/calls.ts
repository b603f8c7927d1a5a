import type { CallTable } from '../call';
import { manager } from '../league-access';

export const postseasonCalls = {
  postseason: {
    method: 'GET',
    path: '/{kind}/postseason/',
    access: 'member',
    inLeague: true,
    summary: 'Brackets, bowls and winners; beforehand, as they would be if the season ended today',
  },
  seasonNotices: {
    method: 'GET',
    path: '/{kind}/postseason/mine/',
    access: 'member',
    inLeague: true,
    summary: 'Where you stand: in the playoffs, eliminated, dismissed, or in a stopped season',
  },
  nextPostseasonStep: {
    ...manager,
    method: 'GET',
    path: '/{kind}/postseason/next/',
    summary: 'The next round to pair, or why there is none and what to do',
  },
  takePostseasonStep: {
    ...manager,
    method: 'POST',
    path: '/{kind}/postseason/next/',
    summary: 'Pair the next round, creating its week if need be',
  },
  stopSeason: {
    ...manager,
    method: 'POST',
    path: '/{kind}/stop-season/',
    summary: 'End the season for good: weeks that have not locked are never played',
  },
} as const satisfies CallTable;
