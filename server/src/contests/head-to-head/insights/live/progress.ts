import { LIVE_LEADERS } from '@drawsheet/contracts';
import type { MatchResult } from '@drawsheet/rules';
import type { Progress } from '../../../../league/state/contest';
import { findWeek, isPlayed } from '../../../../league/weeks/find-week';
import { presentMatch, resultOf } from '../../play/matches/present-match';
import type { HeadToHead } from '../../state/head-to-head';
import { matchOfPlayer, recordOf, resultsByWeek } from '../../state/results';
import { leaderboardOf, presentLeaderboardRow } from '../standings/leaderboard';

/** What Home shows of a week in play, and the header of every other page. */
export function progressOf(league: HeadToHead, finals: readonly number[]): Progress | null {
  const week = findWeek(league);
  const { overtimeRounds } = league.facts;
  const endsARound = overtimeRounds.some(({ game }) => finals.includes(game));
  if (!week || !isPlayed(league, week)) return endsARound ? null : {};

  const hasJustEnded = ({ status, sides, tiebreaks }: MatchResult): boolean =>
    status === 'final' &&
    (tiebreaks.length > 0 ||
      week.stage !== 'regular' ||
      [sides?.home, sides?.road].some((side) =>
        side?.picks.some(({ game }) => finals.includes(game)),
      ));
  const results = resultsByWeek(league).get(week.number) ?? [];
  return {
    all: {
      leaders: leaderboardOf(league, week.number)
        .slice(0, LIVE_LEADERS)
        .map((row) => presentLeaderboardRow(league, row)),
      settled: finals.length > 0 && (endsARound || results.some(hasJustEnded)),
    },
    ownOf(user) {
      if (!league.players.has(user)) return undefined;
      const match = matchOfPlayer(league, week.number, user);
      const shown = match ? presentMatch(league, resultOf(league, match.id)) : null;
      return { own: { match: shown, ...recordOf(league, user).overall } };
    },
  };
}
