import { locksAt, reuseRulesFor, reuseState, sheetOf, weekState } from '@drawsheet/rules';
import type { Card, CardContext, Exit } from '@drawsheet/rules';
import { derivedForNow, seasonOf } from '../leagues/state/derived';
import type { League, LeagueWeek } from '../leagues/state/league';
import type { CardRow } from './tables';

const sheetIn = derivedForNow(({ facts, now }, week: LeagueWeek) =>
  sheetOf(week, facts.games, now),
);

export function cardContextOf(
  league: League,
  week: LeagueWeek,
  user: number,
  saved: Card | null,
): CardContext {
  const { ruleset } = league.facts;
  const rules = reuseRulesFor(ruleset, week);
  return {
    format: ruleset.cards[week.stage],
    wording: ruleset.wording,
    sheet: sheetIn(league, week),
    saved,
    reuse: rules && {
      rules,
      state: reuseState(rules, seasonOf(league).histories.get(user) ?? [], week.number),
    },
  };
}

const EXIT_NOTICES: Record<Exit['how'], (from: number) => string> = {
  dismissed: (from) => `Your second forfeit, in week ${from - 1}, ended your season`,
  withdrawn: (from) => `You have withdrawn from week ${from} on`,
  suspended: () => 'You are suspended for this season',
};

/** Why this player can save no card this week, whatever the window. */
export function barredBecause(league: League, week: LeagueWeek, user: number): string | null {
  if (week.declaredNoContest) return `Week ${week.number} has been declared no contest`;
  if (locksAt(week) > (league.facts.stoppedAt ?? Infinity)) return 'The season has been stopped';
  const exit = seasonOf(league).exits.get(user);
  return exit && exit.from <= week.number ? EXIT_NOTICES[exit.how](exit.from) : null;
}

export function isHidden(league: League, week: LeagueWeek, row: CardRow | undefined): boolean {
  return row?.hidden === 1 && weekState(week, league.now) !== 'locked';
}
