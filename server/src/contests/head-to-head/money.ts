import {
  AWARD_KINDS,
  awardsOf,
  bestCards,
  isOfficial,
  postseasonHasBegun,
  rulesetOf,
} from '@drawsheet/rules';
import type { Award, Steps } from '@drawsheet/rules';
import type { ContestMoney, PrizeKind, Reckoning, Win } from '../../league/state/contest';
import { derived } from '../../league/state/derived';
import { inSlices } from '../../platform/in-slices';
import { headToHeadOf } from './state/head-to-head';
import type { HeadToHead } from './state/head-to-head';
import {
  postseasonAhead,
  postseasonOf,
  standingsAhead,
  resultsByWeek,
  seasonOf,
  wholeSeasonOf,
} from './state/results';

const LABELS: Record<PrizeKind, string> = {
  champion: 'Champion',
  'runner-up': 'Runner-up',
  conference: 'Each conference champion',
  'prize-round': 'Each Divisional round winner',
  bowl: 'Each bowl',
  leader: 'Leader of a stopped season',
  week: 'Best card of each week',
};

const ONLY_IF: Partial<Record<PrizeKind, 'finished' | 'stopped'>> = {
  champion: 'finished',
  'runner-up': 'finished',
  leader: 'stopped',
};

const keyOf = ({ kind, name, conference }: Award): string => [kind, name, conference].join(':');

const mayHaveTitles = ({ facts }: HeadToHead): boolean =>
  postseasonHasBegun(facts) || facts.stoppedAt !== null;

function winsIn(league: HeadToHead): Win[] {
  if (!mayHaveTitles(league)) return [];
  const awards = awardsOf(wholeSeasonOf(league), postseasonOf(league));
  return awards
    .filter(({ withheld }) => withheld === null)
    .map((award) => {
      const conference = league.conferences.get(award.conference ?? 0);
      return {
        user: award.player,
        kind: award.kind,
        key: keyOf(award),
        name: conference ? `${award.name}, ${conference.name}` : award.name,
        sharedBy: award.sharedBy,
        place: awards.filter((other) => keyOf(other) === keyOf(award)).indexOf(award),
      };
    });
}

const regularWeeks = ({ weeks }: HeadToHead): number[] =>
  weeks.filter(({ stage }) => stage === 'regular').map(({ number }) => number);

/** These do not wait for the season to be official. */
function* weeklyWinsIn(league: HeadToHead): Steps<Win[]> {
  const wins: Win[] = [];
  for (const week of regularWeeks(league)) {
    yield;
    const winners = bestCards(resultsByWeek(league).get(week) ?? []).toSorted((a, b) => a - b);
    const prize = { kind: 'week', key: `week:${week}`, name: `Best card of week ${week}` } as const;
    winners.forEach((user, place) => {
      const { fined, suspended } = league.players.get(user) ?? {};
      if (!fined && !suspended)
        wins.push({ ...prize, user, place, sharedBy: winners.length, needsMoney: true });
    });
  }
  return wins;
}

function timesWon(league: HeadToHead, kind: PrizeKind): number {
  const rules = league.facts.ruleset.postseason;
  const conferences = league.conferences.size;
  if (kind === 'week') return regularWeeks(league).length;
  if (kind === 'conference') return conferences;
  if (kind === 'bowl') return postseasonOf(league).bowls.length;
  if (kind === 'prize-round' && rules.format === 'conferences')
    return Math.max(conferences, 1) * 2 ** (rules.roundNames.length - rules.prizeRound);
  return 1;
}

const reckoningOf = derived((league: HeadToHead): Reckoning => ({
  isOfficial: isOfficial(wholeSeasonOf(league)),
  refundBar: (user) =>
    seasonOf(league).dismissedIn.has(user)
      ? 'A player dismissed for forfeits gets no refund'
      : null,
  wins: async () => [...winsIn(league), ...(await inSlices(weeklyWinsIn(league)))],
  timesWon: (kind) => timesWon(league, kind),
}));

export const money: ContestMoney = {
  prizes({ kind, settings }) {
    const { format } = rulesetOf(kind, settings).postseason;
    const absent = format === 'conferences' ? 'bowl' : 'prize-round';
    return [...AWARD_KINDS, 'week' as const]
      .filter((each) => each !== absent)
      .map((each) => ({
        kind: each,
        label: LABELS[each],
        onlyIf: ONLY_IF[each],
      }));
  },
  async reckon(db, core) {
    const league = await headToHeadOf(db, core);
    await (mayHaveTitles(league) ? postseasonAhead(league) : standingsAhead(league));
    return reckoningOf(league);
  },
};
