import type { GameRecord } from '@drawsheet/contracts';
import { gameOutcome, hasKickedOff } from '@drawsheet/rules';
import { certain } from '../../platform/refusal';
import { iso } from '../../platform/time';
import { derived } from '../state/derived';
import type { League, LeagueGame } from '../state/league';
import { teamOf } from '../state/names';
import { weekInView } from '../weeks/find-week';
import { fixtureDetails } from './fixture-details';
import { formBefore } from './team-form';

export function presentGame(league: League, game: LeagueGame): GameRecord {
  const outcome = gameOutcome(game, weekInView(league, game.week), league.now);
  return {
    id: game.id,
    week: game.week,
    type: game.type,
    status: game.status,
    date_time: iso(game.kickoff),
    time_tbd: game.timeUnknown,
    home_team: teamOf(league, game.homeTeam),
    away_team: teamOf(league, game.awayTeam),
    score_home: game.homeScore,
    score_away: game.awayScore,
    quarters_home: game.lineScore?.home.slice() ?? null,
    quarters_away: game.lineScore?.away.slice() ?? null,
    score_source: game.scoreSource,
    kicked_off: hasKickedOff(game, league.now),
    outcome: outcome.state,
    winner: outcome.state === 'decided' ? outcome.winner : null,
    rank_home: game.homeRank ?? undefined,
    rank_away: game.awayRank ?? undefined,
    spread: game.spread ?? undefined,
    form_home: formBefore(league, game, game.homeTeam),
    form_away: formBefore(league, game, game.awayTeam),
    ...fixtureDetails(league, game),
  };
}

const presented = derived(() => new Map<number, GameRecord>());

/** Within one state of the league, the clock changes nothing of a game but whether it has kicked off. */
export function presentGameById(league: League, id: number): GameRecord {
  const game = certain(league.games.get(id), 'the game');
  const kept = presented(league).get(id);
  if (kept?.kicked_off === hasKickedOff(game, league.now)) return kept;
  const record = presentGame(league, game);
  presented(league).set(id, record);
  return record;
}

export function presentSheet(league: League, week: number): GameRecord[] {
  return [...league.games.values()]
    .filter((game) => game.week === week && game.type !== null)
    .map((game) => presentGameById(league, game.id));
}
