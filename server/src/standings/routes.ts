import { ranked } from '@drawsheet/rules';
import { pageOf } from '../http/paging';
import { route, SAME_FOR_ALL } from '../http/route';
import { standingsIn } from '../leagues/state/derived';
import { findWeek } from '../weeks/find-week';
import { leaderboardOf, presentLeaderboardRow } from './leaderboard';
import { presentRating, presentStandings, rankingRows } from './standings';

export const standingRoutes = [
  route(
    'weeklyScores',
    ({ league, query }) => {
      const week = findWeek(league, query.week);
      return pageOf(week ? leaderboardOf(league, week.number) : [], query, (row) =>
        presentLeaderboardRow(league, row),
      );
    },
    SAME_FOR_ALL,
  ),

  route(
    'totalScores',
    ({ league, query }) => {
      const rows = ranked(rankingRows(league), (row) => row[query.order ?? 'total_points']);
      return pageOf(rows, query, (row) => row);
    },
    SAME_FOR_ALL,
  ),

  route(
    'ratings',
    ({ league, query }) => {
      const { ratingsPublished, league: places } = standingsIn(league);
      return pageOf(ratingsPublished ? places : [], query, (place) => presentRating(league, place));
    },
    SAME_FOR_ALL,
  ),

  route('standings', ({ league }) => presentStandings(league), SAME_FOR_ALL),
];
