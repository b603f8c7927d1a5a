import type { MatchResult } from '../match/match';
import type { Game } from '../week/game';
import type { Instant, Week } from '../week/week';

const HOUR = 60 * 60 * 1000;

/** The least time that players get for a guess, and a manager for stepping in. */
const NOTICE = 12 * HOUR;

/** On the week's first morning, once the polls are out, but at least a day before the deadline. */
export function publishingTime({ startsAt, deadline }: Week): Instant {
  return Math.min(startsAt + 9 * HOUR, deadline - 24 * HOUR);
}

/** When a match that is still level stops holding up the next round. */
export function drawingTime(lastWeek: Week): Instant {
  return lastWeek.endsAt + NOTICE;
}

export interface RoundPlan {
  game: number;
  team: number;
  deadline: Instant;
  matches: number[];
}

interface Situation {
  /** The matches that are level or can still end so, and are in no unfinished round. */
  candidates: readonly MatchResult[];
  /** In order of kickoff. */
  games: readonly Game[];
  usualDeadline: Instant;
  now: Instant;
}

/** Two guesses can be equally far from a whole number only if they are the same, or straddle one. */
function mayOutlastTiebreaker({ sides }: MatchResult): boolean {
  const guesses = [sides?.home, sides?.road].map((side) => Number(side?.card?.tiebreaker));
  return guesses.reduce((sum, guess) => sum + guess) % 2 === 0;
}

/**
 * The overtime round to open now, if any: on the first game that leaves time for a guess. On the last
 * day that the league has games, it takes in the matches that can still end level too.
 */
export function planOvertimeRound({
  candidates,
  games,
  usualDeadline,
  now,
}: Situation): RoundPlan | null {
  const unplayed = games.filter(({ status }) => status === 'scheduled' || status === 'live');
  const game = unplayed.find(
    ({ status, timeUnknown, kickoff }) =>
      status === 'scheduled' && !timeUnknown && kickoff >= now + NOTICE,
  );
  if (!game) return null;

  const isLastChance = unplayed.every(({ kickoff }) => kickoff > now && kickoff < now + 2 * NOTICE);
  const matches = candidates
    .filter(
      (result) =>
        result.waitingFor === 'overtime-round' || (isLastChance && mayOutlastTiebreaker(result)),
    )
    .map(({ match }) => match.id);
  if (matches.length === 0) return null;
  const deadline =
    usualDeadline >= now + NOTICE ? Math.min(usualDeadline, game.kickoff) : game.kickoff;
  return { game: game.id, team: game.homeTeam, deadline, matches };
}

/** The game to take the place of a quarter game that was called off: its week's last that is yet to come. */
export function spareQuarterGame(games: readonly Game[], week: Week, now: Instant): number | null {
  const spare = games.findLast(
    (game) =>
      game.week === week.number && game.status === 'scheduled' && game.kickoff >= now + NOTICE,
  );
  return spare?.id ?? null;
}
