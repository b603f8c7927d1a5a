import type { Card } from '../card/card';
import type { Ruleset } from '../league/ruleset';
import { tiebreakerGame } from '../week/sheet';
import type { Sheet } from '../week/sheet';
import type { Decider, Venue } from './match';

export interface LevelMatch {
  cards: Record<Venue, Card>;
  sheet: Sheet;
  overtime: Ruleset['overtime'];
}

export interface Settlement {
  winner: Venue;
  points: number;
  by: Decider;
}

/** `level` passes the match to the next tiebreak; `waiting` holds it in overtime. */
export type Tiebreak = (match: LevelMatch) => Settlement | 'level' | 'waiting';

/** The guess closer to the Tiebreaker game's total, over or under. */
export const closerGuess: Tiebreak = ({ cards, sheet, overtime }) => {
  const outcome = tiebreakerGame(sheet)?.outcome;
  if (!outcome || outcome.state === 'void') return 'level';
  if (outcome.state === 'pending') return 'waiting';
  const homeMiss = Math.abs(cards.home.tiebreaker - outcome.total);
  const roadMiss = Math.abs(cards.road.tiebreaker - outcome.total);
  if (homeMiss === roadMiss) return 'level';
  return {
    winner: homeMiss < roadMiss ? 'home' : 'road',
    points: Math.min(homeMiss, roadMiss) === 0 ? overtime.exactPoints : overtime.closerPoints,
    by: 'overtime',
  };
};
