import type { Ruleset } from '../league/ruleset';
import type { Decider } from '../league/terms';
import type { Match, MatchResult, Venue } from '../match/match';
import type { QuarterGame } from '../match/quarter-game';
import { pickOutcome, scoreSide, withBonus } from '../match/score-side';
import type { Entrant, ScoringContext } from '../match/score-side';
import type { Draw } from '../random';
import { breakTie } from '../tiebreaks/break-tie';
import { higher } from '../tiebreaks/tiebreak';
import type { Overtime } from '../tiebreaks/tiebreak';
import type { Sheet } from '../week/sheet';
import type { Instant, Week } from '../week/week';

export interface LockedMatch extends Pick<ScoringContext, 'scored'> {
  match: Match;
  week: Week;
  sheet: Sheet;
  quarterGame: QuarterGame;
  entrants: Record<Venue, Entrant>;
  overtime: Overtime;
  draw: Draw;
  now: Instant;
}

export function unplayed(match: Match, status: 'upcoming' | 'void'): MatchResult {
  return {
    match,
    status,
    sides: null,
    winner: null,
    decidedBy: null,
    tiebreaks: [],
    waitingFor: null,
  };
}

function forfeitWinner({ home, road }: Record<Venue, Entrant>, needsWinner: boolean): Venue | null {
  if (home.card) return 'home';
  if (road.card) return 'road';
  if (!needsWinner) return null;
  // The higher seed is at home, and goes through unless only it has left the league.
  return home.out && !road.out ? 'road' : 'home';
}

export function decideMatch(ruleset: Ruleset, locked: LockedMatch): MatchResult {
  const { match, week, sheet, quarterGame, entrants, scored } = locked;
  const rules = ruleset.matches[match.stage];
  const context = { format: ruleset.cards[week.stage], rules, sheet, quarterGame, scored };
  const home = scoreSide('home', entrants.home, entrants.road, context);
  const road = scoreSide('road', entrants.road, entrants.home, context);
  const sides = { home, road };
  const live: MatchResult = { ...unplayed(match, 'upcoming'), status: 'live', sides };
  const final = (winner: Venue | null, decidedBy: Decider): MatchResult => ({
    ...live,
    status: 'final',
    winner: winner && match[winner],
    decidedBy,
  });

  const picks = [...home.picks, ...road.picks];
  if (picks.some((pick) => pickOutcome(pick, sheet) === 'pending')) return live;
  if (picks.length > 0 && quarterGame.waitingFor)
    return { ...live, waitingFor: quarterGame.waitingFor };
  if (!home.card || !road.card) return final(forfeitWinner(entrants, rules.needsWinner), 'forfeit');
  const leader = higher({ home: home.score, road: road.score });
  if (leader) return final(leader, 'points');

  const cards = { home: home.card, road: road.card };
  const level = { ...locked, sides, cards, rules: ruleset.overtime };
  const { lines: tiebreaks, settlement, waitingFor } = breakTie(rules.tiebreaks, level);
  if (waitingFor) return { ...live, status: 'overtime', tiebreaks, waitingFor };
  if (!settlement) return { ...final(null, 'tie'), tiebreaks };
  const { winner, points, by } = settlement;
  const winningSide = withBonus(sides[winner], { kind: 'overtime', points });
  return { ...final(winner, by), sides: { ...sides, [winner]: winningSide }, tiebreaks };
}
