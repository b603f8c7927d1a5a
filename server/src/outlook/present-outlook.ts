import type { Output } from '@drawsheet/contracts';
import { matchOutlook, sheetOf, wayInWords, weeksQuarterGame } from '@drawsheet/rules';
import type { MatchResult, Prospects, Shares, TeamPick, Venue } from '@drawsheet/rules';
import { presentGameById, teamOf } from '../games/present-game';
import type { League } from '../leagues/state/league';
import { conflict } from '../refusal';
import { weekInView } from '../weeks/find-week';

type Outlook = Output<'outlook'>;

const byPlayer = <T>({ home, road }: Record<Venue, T>): { player1: T; player2: T } => ({
  player1: home,
  player2: road,
});

const presentShares = (shares: Shares): Outlook['shares'] => ({
  ...byPlayer(shares),
  level: shares.level,
});

function presentProspects(league: League, prospects: Prospects): Outlook['player1'] {
  return {
    score: prospects.score,
    goal: prospects.goal,
    ways: prospects.listed.map((way) => ({
      words: wayInWords(way, (team) => teamOf(league, team).name),
      all: way.all.map(({ team }) => team),
      choose: way.choose,
      among: way.among.map(({ team }) => team),
    })),
    more_ways: prospects.more,
    quarter_reach: prospects.quarterReach,
    share_range: prospects.shareRange,
  };
}

export function presentOutlook(
  league: League,
  { match, status, sides, winner }: MatchResult,
  supposed: readonly TeamPick[],
): Outlook {
  if (status === 'void') throw conflict('no_contest', `Week ${match.week} was no contest`);
  if (!sides) throw conflict('not_locked', 'Both cards stay sealed until the picks deadline');
  const { facts, now } = league;
  const week = weekInView(league, match.week);
  const context = {
    format: facts.ruleset.cards[week.stage],
    rules: facts.ruleset.matches[match.stage],
    sheet: sheetOf(week, facts.games, now),
    quarterGame: weeksQuarterGame(facts, week, now),
  };
  const { clinched, shares, players, games, perfectBonus, tiebreaker } = matchOutlook(
    sides,
    context,
    supposed,
  );
  return {
    clinched: winner ?? (clinched && match[clinched]),
    shares: presentShares(shares),
    player1: presentProspects(league, players.home),
    player2: presentProspects(league, players.road),
    games: games.map(({ game, swing, rootFor, results }) => ({
      game: presentGameById(league, game),
      swing,
      root_for: byPlayer(rootFor),
      results: results.map((result) => ({
        team: result.team,
        points: byPlayer(result.points),
        spoils_perfect: result.spoils,
        shares: presentShares(result.shares),
      })),
    })),
    perfect_bonus: perfectBonus,
    tiebreaker: tiebreaker && {
      totals: byPlayer(tiebreaker.totals),
      holder: tiebreaker.holder && match[tiebreaker.holder],
    },
  };
}
