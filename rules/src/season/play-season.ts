import { groupBy } from '../collections';
import type { Match, MatchResult, ScoredPick } from '../match/match';
import { NO_QUARTER_GAME, quarterGameOf } from '../match/quarter-game';
import type { QuarterGame } from '../match/quarter-game';
import type { Entrant } from '../match/score-side';
import { atOnce, mapInSteps } from '../steps';
import type { Steps } from '../steps';
import { roundInPlay } from '../tiebreaks/overtime-round';
import { eachVenue } from '../tiebreaks/tiebreak';
import type { Overtime } from '../tiebreaks/tiebreak';
import { sheetOf } from '../week/sheet';
import { locksAt, weekState } from '../week/week';
import type { Instant, Week } from '../week/week';
import { attendanceOf } from './attendance';
import type { Attendance } from './attendance';
import { decideMatch, unplayed } from './decide-match';
import { entrantOf } from './entrant';
import type { Progress } from './entrant';
import type { SeasonFacts } from './facts';
import { keptMap, recall, remember } from './week-memo';
import type { WeekMemo } from './week-memo';

export interface SeasonResults extends Progress {
  /** In order of week. */
  matches: readonly MatchResult[];
}

export const isAbandoned = (week: Week, stoppedAt: Instant | null): boolean =>
  week.declaredNoContest || locksAt(week) > (stoppedAt ?? Infinity);

export function isNoContest(
  facts: Pick<SeasonFacts, 'cards' | 'stoppedAt'>,
  week: Week,
  now: Instant,
): boolean {
  if (isAbandoned(week, facts.stoppedAt)) return true;
  return weekState(week, now) === 'locked' && !facts.cards.get(week.number)?.size;
}

export function weeksQuarterGame(facts: SeasonFacts, week: Week, now: Instant): QuarterGame {
  if (!facts.ruleset.cards[week.stage].quarterPoints) return NO_QUARTER_GAME;
  return quarterGameOf(week, facts.games, facts.quarterReplacements.get(week.number), now);
}

function overtimeByMatch(facts: SeasonFacts, now: Instant): (match: Match) => Overtime {
  const held = facts.overtimeRounds.flatMap((round) => {
    const inPlay = roundInPlay(round, facts, now);
    return round.matches.map((match) => ({ match, inPlay }));
  });
  const byMatch = groupBy(held, ({ match }) => match);
  return ({ id }) => ({
    rounds: (byMatch.get(id) ?? []).map(({ inPlay }) => inPlay),
    drawnAfter: facts.drawnMatches.get(id),
    coinCalls: facts.coinCalls.get(id),
  });
}

/** The results are the same whatever `memo` holds. It saves scoring again a week that has not changed. */
export function* playSeasonInSteps(
  facts: SeasonFacts,
  now: Instant,
  memo: WeekMemo,
): Steps<SeasonResults> {
  const { ruleset, draw } = facts;
  const matchesByWeek = groupBy(facts.matches, (match) => match.week);
  const pairingsOf = (week: Week): Match[] => matchesByWeek.get(week.number) ?? [];
  const counted = facts.weeks.filter(
    (week) => weekState(week, now) === 'locked' && !isNoContest(facts, week, now),
  );
  /** All that decides who is still in, and which teams they have used. No score is part of it. */
  const lineupOf = (weeks: readonly Week[]): unknown[] => [
    JSON.stringify(ruleset),
    facts.players,
    facts.matches,
    ...weeks.flatMap(({ number }) => [number, facts.cards.get(number)]),
  ];
  const attendance = yield* remember<Attendance>(
    memo,
    'attendance',
    lineupOf(counted),
    function* (kept) {
      return kept ?? (yield* attendanceOf(facts, counted, pairingsOf));
    },
  );
  const regularWins = new Map<number, number>();
  const progress = { ...attendance, regularWins };
  const overtimeOf = overtimeByMatch(facts, now);

  function resultsOf(week: Week): Steps<MatchResult[]> {
    const pairings = pairingsOf(week);
    if (!counted.includes(week)) {
      const status = isNoContest(facts, week, now) ? 'void' : 'upcoming';
      return mapInSteps(pairings, (match) => unplayed(match, status));
    }
    const sheet = sheetOf(week, facts.games, now);
    const quarterGame = weeksQuarterGame(facts, week, now);
    const shared = { week, sheet, quarterGame, draw, now, scored: new Map<number, ScoredPick[]>() };
    const lineup = lineupOf(counted.slice(0, counted.indexOf(week) + 1));
    // Finding dead slots is most of the work of scoring the week in play again, and needs no score.
    const entered = keptMap<Entrant>(
      week === counted.at(-1) ? memo : (new Map() as WeekMemo),
      'entrants',
      [...lineup, JSON.stringify(week), facts.byeCardsCountedUntil],
    );
    const enter = (player: number): Entrant => {
      const entrant = entered.get(player) ?? entrantOf(facts, progress, week, player);
      entered.set(player, entrant);
      return { ...entrant, regularWins: regularWins.get(player) ?? 0 };
    };
    const decide = (match: Match): MatchResult => {
      const entrants = eachVenue((venue) => enter(match[venue]));
      return decideMatch(ruleset, { match, entrants, overtime: overtimeOf(match), ...shared });
    };

    const rewardsWins = pairings.some(({ stage }) => ruleset.matches[stage].recordBonus > 0);
    const scoring = JSON.stringify([
      week,
      sheet,
      quarterGame,
      [...(quarterGame.newGuesses ?? [])],
      rewardsWins && [...regularWins],
      facts.byeCardsCountedUntil,
    ]);
    return recall(memo, week.number, [...lineup, scoring], pairings, decide);
  }

  // In order, since wins carry from one week to the next.
  const matches: MatchResult[] = [];
  for (const week of facts.weeks) {
    for (const result of yield* resultsOf(week)) {
      const { match, winner } = result;
      matches.push(result);
      if (match.stage === 'regular' && winner !== null)
        regularWins.set(winner, (regularWins.get(winner) ?? 0) + 1);
    }
  }
  return { matches, ...progress };
}

export function playSeason(
  facts: SeasonFacts,
  now: Instant,
  memo: WeekMemo = new Map(),
): SeasonResults {
  return atOnce(playSeasonInSteps(facts, now, memo));
}
