import { append, groupBy } from '../collections';
import type { RatingRules } from '../league/ruleset';
import type { MatchResult } from '../match/match';
import { isOut } from '../season/entrant';
import type { Player, SeasonFacts } from '../season/facts';
import type { SeasonResults } from '../season/play-season';
import { atOnce, mapInSteps } from '../steps';
import type { Steps } from '../steps';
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

type Member = Pick<Player, 'conference'>;

/** What a win or a loss adds to a rating, apart from the match's score. */
export function ratingOfResult(
  rating: Omit<RatingRules, 'publishedAfterWeek'>,
  player: Member,
  opponent: Member | undefined,
  won: boolean,
): number {
  if (!won) return rating.loss;
  if (player.conference !== opponent?.conference) return rating.win;
  return rating.win + (player.conference === null ? rating.independentWin : rating.conferenceWin);
}

function addMatch(record: PlayerRecord, opponent: PlayerRecord | undefined, won: boolean): void {
  const column = won ? 'wins' : 'losses';
  record.overall[column] += 1;
  if (!opponent) return;
  record.meetings.push({ opponent: opponent.player, won });
  if (record.division !== null && record.division === opponent.division)
    record.inDivision[column] += 1;
  if (record.conference !== null && record.conference === opponent.conference)
    record.inConference[column] += 1;
}

/** The weeks that a late entrant missed are not byes, nor are those after a player has left. */
export function* byeWeeks(results: SeasonResults): Steps<(player: number) => number[]> {
  const weeksPaired = new Map<number, number[]>();
  yield* mapInSteps(results.matches, ({ match }) => {
    if (match.stage !== 'regular') return;
    append(weeksPaired, match.home, match.week);
    append(weeksPaired, match.road, match.week);
  });
  const played = playedWeeks(results).map(([week]) => week);
  yield;
  return (player) => {
    const paired = weeksPaired.get(player) ?? [];
    const from = Math.min(...paired) - 1;
    return played.filter(
      (week) => week >= from && !paired.includes(week) && !isOut(results, player, week),
    );
  };
}

/** From final regular-season matches alone, so that a championship match is no extra chance. */
export function* playerRecordsInSteps(
  facts: SeasonFacts,
  results: SeasonResults,
): Steps<Map<number, PlayerRecord>> {
  const rating = facts.ruleset.rating ?? NO_RATING;
  const records = new Map(facts.players.map((player) => [player.id, emptyRecord(player)]));
  yield* mapInSteps(results.matches, ({ match, status, sides, winner }) => {
    if (!sides || status !== 'final' || match.stage !== 'regular') return;
    for (const [side, other] of [
      [sides.home, sides.road],
      [sides.road, sides.home],
    ] as const) {
      const record = records.get(side.player);
      if (!record) continue;
      record.points += side.score;
      const [opponent, won] = [records.get(other.player), winner === side.player];
      addMatch(record, opponent, won);
      record.rating += ratingOfResult(rating, record, opponent, won);
    }
  });
  const byesOf = yield* byeWeeks(results);
  yield* mapInSteps(records.values(), (record) => {
    record.byes = byesOf(record.player).length;
    if (facts.ruleset.rating) record.rating += record.points + record.byes * rating.bye;
  });
  return records;
}

export const playerRecords = (
  facts: SeasonFacts,
  results: SeasonResults,
): Map<number, PlayerRecord> => atOnce(playerRecordsInSteps(facts, results));
