import { groupBy } from '../collections';
import type { RatingRules } from '../league/ruleset';
import type { MatchResult } from '../match/match';
import { isOut } from '../season/entrant';
import type { Player, SeasonFacts } from '../season/facts';
import type { SeasonResults } from '../season/play-season';
import type { PlayerRecord } from './place';

const NO_RATING = { win: 0, loss: 0, conferenceWin: 0, independentWin: 0, bye: 0 };

export function regularResults({ matches }: SeasonResults): MatchResult[] {
  return matches.filter(({ match }) => match.stage === 'regular');
}

/** The regular weeks whose picks are all settled, each with its matches. */
export function playedWeeks(results: SeasonResults): [week: number, MatchResult[]][] {
  return [...groupBy(regularResults(results), ({ match }) => match.week)].filter(([, matches]) =>
    matches.every(({ status }) => status === 'final' || status === 'overtime'),
  );
}

function emptyRecord({ id, conference, division }: Player): PlayerRecord {
  const none = () => ({ wins: 0, losses: 0 });
  return {
    player: id,
    conference,
    division,
    overall: none(),
    inConference: none(),
    inDivision: none(),
    meetings: [],
    points: 0,
    byes: 0,
    rating: 0,
  };
}

function addMatch(
  record: PlayerRecord,
  opponent: PlayerRecord | undefined,
  won: boolean,
  rating: Omit<RatingRules, 'publishedAfterWeek'>,
): void {
  const column = won ? 'wins' : 'losses';
  record.overall[column] += 1;
  record.rating += won ? rating.win : rating.loss;
  if (!opponent) return;
  record.meetings.push({ opponent: opponent.player, won });
  if (record.division !== null && record.division === opponent.division)
    record.inDivision[column] += 1;
  if (record.conference !== opponent.conference) return;
  if (record.conference !== null) record.inConference[column] += 1;
  if (won)
    record.rating += record.conference === null ? rating.independentWin : rating.conferenceWin;
}

/** The weeks that a late entrant missed are not byes, nor are those after a player has left. */
function byeCounter(results: SeasonResults): (player: number) => number {
  const firstWeeks = new Map<number, number>();
  for (const { match } of regularResults(results).reverse()) {
    firstWeeks.set(match.home, match.week).set(match.road, match.week);
  }
  const weeks = playedWeeks(results).map(([week, matches]) => ({
    week,
    paired: new Set(matches.flatMap(({ match }) => [match.home, match.road])),
  }));
  return (player) => {
    const from = (firstWeeks.get(player) ?? Infinity) - 1;
    return weeks.filter(
      ({ week, paired }) => week >= from && !paired.has(player) && !isOut(results, player, week),
    ).length;
  };
}

/** From final regular-season matches alone, so that a championship match is no extra chance. */
export function playerRecords(
  facts: SeasonFacts,
  results: SeasonResults,
): Map<number, PlayerRecord> {
  const rating = facts.ruleset.rating ?? NO_RATING;
  const records = new Map(facts.players.map((player) => [player.id, emptyRecord(player)]));
  for (const { status, sides, winner } of regularResults(results)) {
    if (!sides || status !== 'final') continue;
    for (const [side, other] of [
      [sides.home, sides.road],
      [sides.road, sides.home],
    ] as const) {
      const record = records.get(side.player);
      if (!record) continue;
      record.points += side.score;
      addMatch(record, records.get(other.player), winner === side.player, rating);
    }
  }
  const byesOf = byeCounter(results);
  for (const record of records.values()) {
    record.byes = byesOf(record.player);
    if (facts.ruleset.rating) record.rating += record.points + record.byes * rating.bye;
  }
  return records;
}
