import { pageOf } from '../http/paging';
import { route } from '../http/route';
import { findWeek } from '../weeks/find-week';
import { leaderboardOf, presentLeaderboardRow } from './leaderboard';
import { ranked } from './ranked';
import { rankingRows, standingsOf } from './standings';

export const standingRoutes = [
  route('weeklyScores', ({ league, query }) => {
    const week = findWeek(league, query.week);
    return pageOf(week ? leaderboardOf(league, week.number) : [], query, (row) =>
      presentLeaderboardRow(league, row),
    );
  }),

  route('totalScores', ({ league, query }) => {
    const rows = ranked(rankingRows(league), (row) => row[query.order ?? 'total_points']);
    return pageOf(rows, query, (row) => row);
  }),

  route('standings', ({ league }) => standingsOf(league)),
];
