import type { TeamPick } from '../card/card';
import { sum } from '../collections';
import type { MatchRules } from '../league/ruleset';
import type { Side, Venue } from '../match/match';
import { sumPoints } from '../match/score-side';
import { eachVenue } from '../tiebreaks/tiebreak';
import type { Sheet } from '../week/sheet';

/** One team winning an undecided game, and what that would do to the match. */
export interface Result extends TeamPick {
  points: Record<Venue, number>;
  /** Whether it costs the road player the perfect bonus. */
  spoils: boolean;
}

/** The results that an undecided game can still have: two, or the one that is supposed. */
export type Stake = readonly [Result, ...Result[]];

/** A locked match, reduced to what is banked and what is still to play for. */
export interface Position {
  /** Before overtime. */
  scores: Record<Venue, number>;
  stakes: readonly Stake[];
  /** What the road player gets if no result spoils it. 0 once it is earned or lost. */
  perfectBonus: number;
}

export const OPPONENT: Record<Venue, Venue> = { home: 'road', road: 'home' };

export function leadOf(venue: Venue, points: Record<Venue, number>): number {
  return points[venue] - points[OPPONENT[venue]];
}

/** How far apart a game's results leave the players, the perfect bonus aside. */
export function swingOf(stake: Stake): number {
  const leads = stake.map(({ points }) => leadOf('home', points));
  return Math.max(...leads) - Math.min(...leads);
}

/** Read from the scored sides, so defended and dead picks are already out of play. Biggest swing first. */
export function positionOf(sides: Record<Venue, Side>, rules: MatchRules, sheet: Sheet): Position {
  const pending = eachVenue((venue) =>
    sides[venue].picks.filter(({ state }) => state === 'pending'),
  );
  const stillPerfect =
    pending.road.length > 0 &&
    sides.road.picks.every(({ state }) => state === 'won' || state === 'pending');
  const perfectBonus = stillPerfect ? rules.perfectRoadBonus : 0;

  const resultOf = (game: number, team: number): Result => {
    const picks = eachVenue((venue) => pending[venue].filter((pick) => pick.game === game));
    return {
      game,
      team,
      points: eachVenue((venue) =>
        sum(picks[venue].filter((pick) => pick.team === team).map(({ value }) => value)),
      ),
      spoils: perfectBonus > 0 && picks.road.some((pick) => pick.team !== team),
    };
  };
  const inPlay = new Set([...pending.home, ...pending.road].map(({ game }) => game));
  return {
    scores: eachVenue((venue) => {
      const { score, bonuses } = sides[venue];
      return score - sumPoints(bonuses.filter(({ kind }) => kind === 'overtime'));
    }),
    stakes: sheet
      .filter(({ id }) => inPlay.has(id))
      .map(({ id, teams: [away, home] }): Stake => [resultOf(id, away), resultOf(id, home)])
      .sort((a, b) => swingOf(b) - swingOf(a)),
    perfectBonus,
  };
}

/** The position if these teams win. One whose game is not at stake changes nothing. */
export function supposing(position: Position, winners: readonly TeamPick[]): Position {
  const stakes = position.stakes.map((stake): Stake => {
    const supposed = stake.find(({ game, team }) =>
      winners.some((winner) => winner.game === game && winner.team === team),
    );
    return supposed ? [supposed] : stake;
  });
  return { ...position, stakes };
}

/** The points that each player has whatever else happens. */
export function sureScores({ scores, stakes, perfectBonus }: Position): Record<Venue, number> {
  const sure = eachVenue(
    (venue) =>
      scores[venue] + sum(stakes.map((stake) => Math.min(...stake.map((r) => r.points[venue])))),
  );
  const perfect = !stakes.flat().some(({ spoils }) => spoils);
  return { ...sure, road: sure.road + (perfect ? perfectBonus : 0) };
}
