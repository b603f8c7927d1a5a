import type { Ruleset } from '../league/ruleset';
import type { Sheet } from '../week/sheet';
import type { Week } from '../week/week';
import type { Decider, Match, MatchResult, Side, Venue } from './match';
import { pickOutcome, scoreSide, withBonus } from './score-side';
import type { Entrant } from './score-side';

export interface LockedMatch {
  match: Match;
  week: Week;
  sheet: Sheet;
  entrants: Record<Venue, Entrant>;
}

function finished(
  match: Match,
  sides: Record<Venue, Side>,
  winner: Venue | null,
  decidedBy: Decider,
): MatchResult {
  return { match, status: 'final', sides, winner: winner && match[winner], decidedBy };
}

export function decideMatch(ruleset: Ruleset, locked: LockedMatch): MatchResult {
  const { match, week, sheet, entrants } = locked;
  const rules = ruleset.matches[match.stage];
  const context = { format: ruleset.cards[week.stage], rules, sheet };
  const home = scoreSide('home', entrants.home, entrants.road, context);
  const road = scoreSide('road', entrants.road, entrants.home, context);
  const sides = { home, road };
  const undecided = { match, sides, winner: null, decidedBy: null };

  const picks = [...home.picks, ...road.picks];
  if (picks.some((pick) => pickOutcome(pick, sheet) === 'pending')) {
    return { ...undecided, status: 'live' };
  }
  if (!home.card) return finished(match, sides, road.card && 'road', 'forfeit');
  if (!road.card) return finished(match, sides, 'home', 'forfeit');
  if (home.score !== road.score) {
    return finished(match, sides, home.score > road.score ? 'home' : 'road', 'points');
  }

  const level = { cards: { home: home.card, road: road.card }, sheet, overtime: ruleset.overtime };
  for (const tiebreak of rules.tiebreaks) {
    const settlement = tiebreak(level);
    if (settlement === 'waiting') break;
    if (settlement === 'level') continue;
    const { winner, points, by } = settlement;
    const winningSide = withBonus(sides[winner], { kind: 'overtime', points });
    return finished(match, { ...sides, [winner]: winningSide }, winner, by);
  }
  return { ...undecided, status: 'overtime' };
}
