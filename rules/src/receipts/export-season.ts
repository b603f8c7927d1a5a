import type { MatchResult } from '../match/match';
import { playPostseason } from '../postseason/play-postseason';
import { championOf, postseasonHasBegun } from '../postseason/postseason';
import type { Season } from '../postseason/postseason';
import type { Standings } from '../standings/standings';
import type { Sha256 } from './hashed-text';
import { questionOf } from './question';
import { CARD } from './receipt';
import { SEASON_FORMAT } from './season-export';
import type {
  ExportedMatch,
  Outcome,
  ReceiptRecords,
  SeasonExport,
  StandingsLine,
} from './season-export';
import { matchSeedName, wentToChance } from './seeded-draw';

/** What a league knows beyond the facts that its results follow from. */
export interface LeagueRecords extends Pick<
  SeasonExport,
  'league' | 'teams' | 'merges' | 'cards' | 'seals' | 'standingsSeed'
> {
  /** Those of what is still sealed are left out of the file. */
  receipts: ReceiptRecords;
  nameOf: (player: number) => string;
  seedNamed: (name: string) => string;
}

export function outcomeOf({ status, winner, decidedBy, tiebreaks, sides }: MatchResult): Outcome {
  const [homeScore, roadScore] = sides ? [sides.home.score, sides.road.score] : [null, null];
  return { status, winner, decidedBy, homeScore, roadScore, tiebreaks };
}

export function standingsLines({ conferences }: Standings): StandingsLine[] {
  return conferences.flatMap(({ places }) =>
    places.map(({ place, record: { player, overall, points } }) => ({
      player,
      place,
      ...overall,
      points,
    })),
  );
}

function revealedIn(file: SeasonExport, all: ReceiptRecords): ReceiptRecords {
  const isRevealed = ({ week, subject = CARD }: { week: number; subject?: string }): boolean =>
    questionOf(file, { week, subject }).state === 'revealed';
  return {
    publicKey: all.publicKey,
    guesses: all.guesses.filter(isRevealed),
    replaced: all.replaced.filter(isRevealed),
    untraced: all.untraced.filter(isRevealed),
  };
}

export function exportMatch(
  result: MatchResult,
  seedNamed: LeagueRecords['seedNamed'],
  sha256: Sha256,
): ExportedMatch {
  const seed = seedNamed(matchSeedName(result.match));
  return {
    ...result.match,
    seedHash: sha256(seed),
    seed: wentToChance(result) ? seed : null,
    outcome: outcomeOf(result),
  };
}

/**
 * A match's seed and coin calls are left out until chance has decided it. A caller that writes the
 * matches itself need list only those with coin calls.
 */
export function exportSeason(
  season: Season,
  { nameOf, seedNamed, receipts, ...records }: LeagueRecords,
  sha256: Sha256,
  listed = season.results.matches,
): SeasonExport {
  const { facts, results } = season;
  const byChance = new Set(results.matches.filter(wentToChance).map(({ match }) => match.id));
  const file: SeasonExport = {
    format: SEASON_FORMAT,
    exportedAt: season.now,
    ...records,
    weeks: facts.weeks,
    games: facts.games,
    seeds: facts.seeds,
    stoppedAt: facts.stoppedAt,
    byeCardsCountedUntil: facts.byeCardsCountedUntil,
    players: facts.players.map(({ id, conference, division, withdrawnFrom, suspended }) => ({
      id,
      name: nameOf(id),
      conference,
      division,
      withdrawnFrom,
      suspended,
    })),
    overtimeRounds: facts.overtimeRounds.map((round) => ({
      ...round,
      guesses: [...round.guesses],
    })),
    quarterReplacements: [...facts.quarterReplacements].map(([week, replacement]) => ({
      ...replacement,
      week,
      guesses: [...replacement.guesses],
    })),
    drawnMatches: [...facts.drawnMatches].map(([match, roundsPlayed]) => ({ match, roundsPlayed })),
    coinCalls: [...facts.coinCalls].map(([match, { deadline, calls }]) => ({
      match,
      deadline,
      calls: byChance.has(match) ? [...calls] : [],
    })),
    matches: listed.map((result) => exportMatch(result, seedNamed, sha256)),
    standings: standingsLines(season.standings),
    champion: postseasonHasBegun(facts) ? championOf(playPostseason(season)) : null,
  };
  return { ...file, receipts: revealedIn(file, receipts) };
}
