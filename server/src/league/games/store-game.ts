import type { Insertable } from 'kysely';
import { writeLog } from '../../identity/log/write-log';
import { flag } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import { invalid } from '../../platform/refusal';
import type { GameRow, PlayColumn } from '../state/game-table';
import type { GameDraft, League, LeagueChange, LeagueGame } from '../state/league';
import { gameName, weekName } from '../state/names';
import { isDecided } from '../state/undecided';
import { weekNamed } from '../weeks/find-week';
import { describeChanges } from './describe-changes';

// Every writer of games comes through here: a manager's form, an import and the score feed.
// Only a score that sets nothing off takes a shorter way, in `following/follow-play.ts`.

export const UNPLAYED = {
  type: null,
  status: 'scheduled',
  timeUnknown: false,
  wasPostponed: false,
  homeScore: 0,
  awayScore: 0,
  scoreSource: null,
  homeRank: null,
  awayRank: null,
  spread: null,
  name: null,
} satisfies Partial<GameDraft>;

function assertTeams({ teams }: League, { homeTeam, awayTeam }: GameDraft): void {
  const isStranger = (team: number): boolean => isDecided(team) && !teams.has(team);
  if (isStranger(homeTeam)) throw invalid('home_team', 'There is no such team in this league');
  if (isStranger(awayTeam)) throw invalid('away_team', 'There is no such team in this league');
  if (homeTeam === awayTeam) throw invalid('away_team', 'A team cannot play itself');
}

export const columnsOfPlay = (game: GameDraft): Pick<GameRow, PlayColumn> => ({
  status: game.status,
  home_score: game.homeScore,
  away_score: game.awayScore,
  line_score: game.lineScore ? JSON.stringify(game.lineScore) : null,
  score_source: game.scoreSource,
});

function columnsOf(league: League, game: GameDraft): Insertable<Tables['games']> {
  return {
    league_id: league.id,
    week_id: weekNamed(league, game.week).id,
    type: game.type,
    kickoff: game.kickoff,
    time_unknown: flag(game.timeUnknown),
    was_postponed: flag(game.wasPostponed || game.status === 'postponed'),
    home_team_id: game.homeTeam,
    away_team_id: game.awayTeam,
    ...columnsOfPlay(game),
    home_rank: game.homeRank,
    away_rank: game.awayRank,
    spread: game.spread,
    name: game.name,
  };
}

export async function addGame(change: LeagueChange, game: GameDraft): Promise<number> {
  const { db, league } = change;
  assertTeams(league, game);
  await league.contest.games.vet(change, null, game);
  const { id } = await db
    .insertInto('games')
    .values(columnsOf(league, game))
    .returning('id')
    .executeTakeFirstOrThrow();
  await league.contest.games.stored?.(change, null, { ...game, id });
  return id;
}

/** With no check and no word to anybody. */
export async function writeGame(
  db: Db,
  league: League,
  id: number,
  game: GameDraft,
): Promise<void> {
  await db.updateTable('games').set(columnsOf(league, game)).where('id', '=', id).execute();
}

/** No pick follows a change of teams: one that is left without its team is void. */
export async function changeGame(
  change: LeagueChange,
  before: LeagueGame,
  after: GameDraft,
): Promise<void> {
  const { db, league } = change;
  assertTeams(league, after);
  await league.contest.games.vet(change, before, after);
  await writeGame(db, league, before.id, after);
  await league.contest.games.stored?.(change, before, { ...after, id: before.id });

  const changes = describeChanges(league, before, after);
  const affectsResults =
    changes.some(({ ruling }) => ruling) && (await league.contest.games.counts(change, before));
  if (changes.length > 0 && (affectsResults || change.actor !== null)) {
    const summary = `${gameName(league, before)}, ${weekName(league, before.week)}: ${changes.map(({ text }) => text).join('; ')}.`;
    await writeLog(change, 'game.update', summary, { affectsResults });
    if (affectsResults) await league.contest.games.ruled(change, before, after, summary);
  }
}

export async function deleteGame(change: LeagueChange, game: LeagueGame): Promise<void> {
  const { db, league } = change;
  await league.contest.games.vet(change, game, null);
  await db.deleteFrom('games').where('id', '=', game.id).execute();
  await writeLog(
    change,
    'game.delete',
    `Deleted ${gameName(league, game)} from ${weekName(league, game.week)}.`,
  );
}
