import { schemas, seasonLists } from '@drawsheet/contracts/schemas';
import { exportMatch, exportSeason } from '@drawsheet/rules';
import { leagueHeader } from '../../../../league/state/headers';
import { isPlayed } from '../../../../league/weeks/find-week';
import { batches } from '../../../../platform/db/database';
import type { Db } from '../../../../platform/db/database';
import { listField } from '../../../../platform/http/serialized';
import { sha256 } from '../../../../platform/secrets';
import type { HeadToHead } from '../../state/head-to-head';
import { standingsAhead, wholeSeasonOf } from '../../state/results';
import { revealedCards } from './revealed-cards';
import { sealsOf } from './seals';
import { recordsOf } from './season-file';

const ITEMS_A_PIECE = 200;

const LONG = ['players', 'standings', 'cards', 'seals', 'matches'] as const;

const listOf = <Part>(
  name: (typeof LONG)[number],
  parts: Iterable<Part>,
  read: (part: Part) => unknown[] | Promise<unknown[]>,
): AsyncGenerator<string> =>
  listField(name, parts, async (part) => seasonLists[name].parse(await read(part)));

/**
 * `seasonFile` as pieces of JSON, for a league whose file is too large to hold. It cannot start
 * again, so a change that could have touched a locked card breaks it off, and it is no file at all.
 */
export async function* seasonInPieces(db: Db, league: HeadToHead): AsyncGenerator<string> {
  await standingsAhead(league, 'conferences', 'league');
  const season = wholeSeasonOf(league);
  const records = await recordsOf(db, league);
  const weeks = league.weeks.filter((week) => isPlayed(league, week));
  // The rest of the file asks only which weeks have a seal, and which matches went to coins.
  const blank = { digest: '', sealedAt: null, standingsSeedHash: '', matches: [], cards: [] };
  const seals = weeks.map(({ number }) => ({ week: number, ...blank }));
  const tossed = season.results.matches.filter(({ match }) => season.facts.coinCalls.has(match.id));
  const rest = exportSeason(season, { ...records, cards: [], seals }, sha256, tossed);
  const head = schemas.exportSeason.response.parse({ ...rest, players: [], standings: [] });
  const apart = Object.fromEntries(LONG.map((name) => [name, undefined]));
  yield JSON.stringify({ ...head, ...apart }).slice(0, -1);
  for (const name of ['players', 'standings'] as const)
    yield* listOf(name, batches<object>(rest[name], ITEMS_A_PIECE), (some) => some);

  const players = [...batches(season.facts.players, ITEMS_A_PIECE)].map((some) =>
    some.map(({ id }) => id),
  );
  yield* listOf(
    'cards',
    weeks.flatMap((week) => players.map((some) => ({ week, some }))),
    ({ week, some }) => revealedCards(db, league, week, some),
  );
  yield* listOf('seals', weeks, (week) => sealsOf(db, league, week));
  yield* listOf('matches', batches(season.results.matches, ITEMS_A_PIECE), (some) =>
    some.map((result) => exportMatch(result, records.seedNamed, sha256)),
  );
  if ((await leagueHeader(db, league.id)).fullVersion !== league.fullVersion)
    throw new Error('The league changed while its season file was being sent');
  yield '}';
}
