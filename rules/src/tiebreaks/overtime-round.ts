import type { Ruleset } from '../league/ruleset';
import type { MatchResult, ScoredPick, Side } from '../match/match';
import { sumPoints } from '../match/score-side';
import { groupBy } from '../collections';
import { addDays, weekdayOnOrAfter } from '../week/calendar';
import { gameOutcome } from '../week/game';
import type { Game } from '../week/game';
import type { Instant, Week } from '../week/week';
import type { RoundInPlay } from './tiebreak';

/** A manager names a team in a game, and the players of these matches guess its score. */
export interface OvertimeRound {
  id: number;
  game: number;
  team: number;
  deadline: Instant;
  matches: readonly number[];
  /** By player. */
  guesses: ReadonlyMap<number, number>;
}

const MONDAY = 1;
const USUAL_TIME = '17:00';

/** The next Monday at 17:00. Both are `YYYY-MM-DDTHH:mm` on the league's wall clock. */
export function usualOvertimeDeadline(wallClock: string): string {
  const from = addDays(wallClock.slice(0, 10), wallClock.slice(11) < USUAL_TIME ? 0 : 1);
  return `${weekdayOnOrAfter(from, MONDAY)}T${USUAL_TIME}`;
}

function teamScore(team: number, game: Game, week: Week, now: Instant): RoundInPlay['score'] {
  const { state } = gameOutcome(game, week, now);
  if (state === 'void' || (team !== game.homeTeam && team !== game.awayTeam)) return 'void';
  if (state === 'pending') return state;
  return team === game.homeTeam ? game.homeScore : game.awayScore;
}

export function roundInPlay(
  round: OvertimeRound,
  { games, weeks }: { games: readonly Game[]; weeks: readonly Week[] },
  now: Instant,
): RoundInPlay {
  const game = games.find(({ id }) => id === round.game);
  const week = weeks.find(({ number }) => number === game?.week);
  return {
    guesses: now < round.deadline ? null : round.guesses,
    score: game && week ? teamScore(round.team, game, week, now) : 'void',
  };
}

const pending = (side: Side): ScoredPick[] => side.picks.filter(({ state }) => state === 'pending');

/** Whether some way for the remaining games to end, ties included, leaves the scores level. */
function canEndLevel(home: Side, road: Side, perfectBonus: number): boolean {
  const swings = [
    ...pending(home).map((pick) => ({ ...pick, points: pick.value })),
    ...pending(road).map((pick) => ({ ...pick, points: -pick.value })),
  ];
  const stillPerfect =
    pending(road).length > 0 &&
    road.picks.every(({ state }) => state === 'won' || state === 'pending');
  // The home side's possible leads, apart by whether the road card is about to earn its bonus.
  let perfect = new Set(stillPerfect ? [home.score - road.score] : []);
  let spoiled = new Set(stillPerfect ? [] : [home.score - road.score]);

  for (const picks of groupBy(swings, ({ game }) => game).values()) {
    const roadTeam = picks.find(({ points }) => points < 0)?.team;
    const next = { perfect: new Set<number>(), spoiled: new Set<number>() };
    for (const winner of [null, ...picks.map(({ team }) => team)]) {
      const swing = sumPoints(picks.filter(({ team }) => team === winner));
      const keepsPerfect = roadTeam === undefined || roadTeam === winner;
      for (const lead of perfect) next[keepsPerfect ? 'perfect' : 'spoiled'].add(lead + swing);
      for (const lead of spoiled) next.spoiled.add(lead + swing);
    }
    ({ perfect, spoiled } = next);
  }
  return spoiled.has(0) || perfect.has(perfectBonus);
}

/** Whether a match is level or can still end so, in a stage that overtime rounds settle. */
export function mayNeedOvertimeRound(
  ruleset: Ruleset,
  { match, status, sides }: MatchResult,
): boolean {
  const rules = ruleset.matches[match.stage];
  if (!sides || status === 'final' || !rules.tiebreaks.includes('overtime-rounds')) return false;
  const { home, road } = sides;
  return (
    home.card !== null && road.card !== null && canEndLevel(home, road, rules.perfectRoadBonus)
  );
}
