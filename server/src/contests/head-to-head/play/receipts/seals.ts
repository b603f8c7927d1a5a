import {
  DIGEST,
  mapInSteps,
  matchSeedName,
  signedLine,
  STANDINGS_SEED,
  weekText,
} from '@drawsheet/rules';
import type { Seal, Signer, WeekHashes } from '@drawsheet/rules';
import { leagueVersion } from '../../../../league/state/headers';
import type { LeagueWeek } from '../../../../league/state/league';
import { isPlayed } from '../../../../league/weeks/find-week';
import type { Db } from '../../../../platform/db/database';
import { inSlices } from '../../../../platform/in-slices';
import { sha256 } from '../../../../platform/secrets';
import { seedsOf } from '../../state/draws';
import type { HeadToHead } from '../../state/head-to-head';

async function hashesOf(db: Db, league: HeadToHead, week: LeagueWeek): Promise<WeekHashes> {
  const seeds = await seedsOf(db, league.id);
  const cards = await db
    .selectFrom('cards')
    .select(['user_id as player', 'hash'])
    .where('week_id', '=', week.id)
    .orderBy('user_id')
    .execute();
  const matches = await inSlices(
    mapInSteps(
      league.facts.matches.filter((match) => match.week === week.number),
      (match) => ({
        home: match.home,
        road: match.road,
        seedHash: sha256(seeds(matchSeedName(match))),
      }),
    ),
  );
  return { week: week.number, standingsSeedHash: sha256(seeds(STANDINGS_SEED)), matches, cards };
}

const digestOf = (league: HeadToHead, hashes: WeekHashes): string =>
  sha256(weekText(league.id, hashes));

/** A week that locked with no card can be reopened, so it is not among them. */
export async function unsealedWeeks(db: Db, league: HeadToHead): Promise<LeagueWeek[]> {
  const rows = await db
    .selectFrom('seals')
    .select('week_id')
    .where('league_id', '=', league.id)
    .execute();
  const sealed = new Set(rows.map((row) => row.week_id));
  return league.weeks.filter((week) => isPlayed(league, week) && !sealed.has(week.id));
}

/** Stores a locked week's hashes for good. Returns nothing if another server got there first. */
export async function sealWeek(db: Db, league: HeadToHead, week: LeagueWeek): Promise<Seal | null> {
  // Saves share their hold on the league, so only an exclusive one waits for those in flight.
  await leagueVersion(db, league.id, 'exclusive');
  const hashes = await hashesOf(db, league, week);
  const digest = digestOf(league, hashes);
  const stored = await db
    .insertInto('seals')
    .values({
      week_id: week.id,
      league_id: league.id,
      hashes: JSON.stringify(hashes),
      digest,
      sealed_at: league.now,
    })
    .onConflict((existing) => existing.doNothing())
    .returning('week_id')
    .executeTakeFirst();
  return stored ? { ...hashes, digest, sealedAt: league.now } : null;
}

/** In order of week. A lock publishes its hashes by the clock, whether or not a job has run. */
export async function sealsOf(db: Db, league: HeadToHead, only?: LeagueWeek): Promise<Seal[]> {
  const seals = new Map<number, Seal>();
  for (const week of await unsealedWeeks(db, league)) {
    if (only && week.id !== only.id) continue;
    const hashes = await hashesOf(db, league, week);
    seals.set(week.id, { ...hashes, digest: digestOf(league, hashes), sealedAt: null });
  }
  const rows = await db
    .selectFrom('seals')
    .selectAll()
    .where('league_id', '=', league.id)
    .$if(only !== undefined, (query) => query.where('week_id', '=', only?.id ?? 0))
    .execute();
  for (const { week_id, hashes, digest, sealed_at } of rows) {
    const stored = JSON.parse(hashes) as WeekHashes;
    // It may have been sealed since `league` was read, which then has none of its cards.
    if (sealed_at <= league.now || league.facts.cards.has(stored.week))
      seals.set(week_id, { ...stored, digest, sealedAt: sealed_at });
  }
  return [...seals.values()].sort((a, b) => a.week - b.week);
}

/** Only once it is stored for good. */
export function signedDigest(league: HeadToHead, seal: Seal, signer: Signer): string | null {
  const { week, sealedAt: savedAt, digest: hash } = seal;
  if (savedAt === null) return null;
  return signedLine(
    { league: league.id, week, subject: DIGEST, player: null, savedAt, hash },
    signer,
  );
}
