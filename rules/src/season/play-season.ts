import { deadSlots, reuseRulesFor, reuseState } from '../card/team-reuse';
import type { PlayedWeek } from '../card/team-reuse';
import { groupBy } from '../collections';
import { decideMatch } from '../match/decide-match';
import type { Match, MatchResult } from '../match/match';
import type { Entrant } from '../match/score-side';
import { sheetOf } from '../week/sheet';
import { weekState } from '../week/week';
import type { Instant, Week } from '../week/week';
import type { SeasonFacts } from './facts';

export interface SeasonResults {
  /** In order of week. */
  matches: readonly MatchResult[];
  /** Each player's weeks that counted, in order. */
  histories: ReadonlyMap<number, readonly PlayedWeek[]>;
  /** The week whose forfeit dismissed the player. */
  dismissedIn: ReadonlyMap<number, number>;
}

interface Running {
  histories: Map<number, PlayedWeek[]>;
  dismissedIn: Map<number, number>;
}

export function isNoContest(facts: Pick<SeasonFacts, 'cards'>, week: Week, now: Instant): boolean {
  if (week.declaredNoContest) return true;
  return weekState(week, now) === 'locked' && !facts.cards.get(week.number)?.size;
}

function unplayed(match: Match, status: 'upcoming' | 'void'): MatchResult {
  return { match, status, sides: null, winner: null, decidedBy: null };
}

/** A player as they enter a locked week, given the weeks before it. */
export function entrantOf(
  { ruleset, cards }: Pick<SeasonFacts, 'ruleset' | 'cards'>,
  { histories, dismissedIn }: Omit<SeasonResults, 'matches'>,
  week: Week,
  player: number,
): Entrant {
  const dismissed = (dismissedIn.get(player) ?? Infinity) < week.number;
  const card = (dismissed ? null : cards.get(week.number)?.get(player)) ?? null;
  const rules = reuseRulesFor(ruleset, week);
  if (!card || !rules) return { player, card, deadSlots: [] };
  const state = reuseState(rules, histories.get(player) ?? [], week.number);
  return { player, card, deadSlots: deadSlots(rules, state, card) };
}

function recordWeek(facts: SeasonFacts, running: Running, week: Week, matches: Match[]): void {
  const paired = new Set(matches.flatMap((match) => [match.home, match.road]));
  for (const { id } of facts.players) {
    if (running.dismissedIn.has(id)) continue;
    const card = facts.cards.get(week.number)?.get(id) ?? null;
    const history = running.histories.get(id) ?? [];
    history.push({ week: week.number, card, forfeited: !card && paired.has(id) });
    running.histories.set(id, history);
    if (history.filter((played) => played.forfeited).length === facts.ruleset.dismissalForfeits) {
      running.dismissedIn.set(id, week.number);
    }
  }
}

/** Plays the weeks in order, since used teams and forfeits carry from one to the next. */
export function playSeason(facts: SeasonFacts, now: Instant): SeasonResults {
  const running: Running = { histories: new Map(), dismissedIn: new Map() };
  const matchesByWeek = groupBy(facts.matches, (match) => match.week);

  const matches = facts.weeks.flatMap((week) => {
    const pairings = matchesByWeek.get(week.number) ?? [];
    if (isNoContest(facts, week, now)) return pairings.map((match) => unplayed(match, 'void'));
    if (weekState(week, now) !== 'locked') {
      return pairings.map((match) => unplayed(match, 'upcoming'));
    }
    const sheet = sheetOf(week, facts.games, now);
    const results = pairings.map((match) => {
      const home = entrantOf(facts, running, week, match.home);
      const road = entrantOf(facts, running, week, match.road);
      return decideMatch(facts.ruleset, { match, week, sheet, entrants: { home, road } });
    });
    recordWeek(facts, running, week, pairings);
    return results;
  });
  return { matches, ...running };
}
