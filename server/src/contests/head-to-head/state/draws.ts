import { createHmac } from 'node:crypto';
import { drawFromSeed, postseasonHasBegun, seedNameOf, STANDINGS_SEED } from '@drawsheet/rules';
import type { Draw, DrawSeed } from '@drawsheet/rules';
import { derived } from '../../../league/state/derived';
import type { Db } from '../../../platform/db/database';
import { sha256 } from '../../../platform/secrets';
import type { HeadToHead } from './head-to-head';
import { seasonOf, stepOf } from './results';

/** Gives the seed of one match, or of the standings. */
export type Seeds = (name: string) => string;

/**
 * The secret that they come from never leaves the server, even after the season: a corrected score
 * can still send the final to coin flips.
 */
export async function seedsOf(db: Db, league: number): Promise<Seeds> {
  const { draw_seed: secret } = await db
    .selectFrom('leagues')
    .select('draw_seed')
    .where('id', '=', league)
    .executeTakeFirstOrThrow();
  return (name) => createHmac('sha256', secret).update(name).digest('hex');
}

export function drawFrom(seeds: Seeds): Draw {
  // Every table asks again for each player who is level.
  const standingsSeed = seeds(STANDINGS_SEED);
  return (key) => {
    const name = seedNameOf(key);
    return drawFromSeed(name === STANDINGS_SEED ? standingsSeed : seeds(name), key, sha256);
  };
}

const isOver = derived((league: HeadToHead) => {
  if (league.facts.stoppedAt === null)
    return postseasonHasBegun(league.facts) && stepOf(league).action === 'finished';
  return seasonOf(league).matches.every(({ status }) => status === 'final' || status === 'void');
});

/** Its hash is public from the start, and the seed itself once the season is over. */
export function standingsSeedOf(league: HeadToHead, seeds: Seeds): DrawSeed {
  const seed = seeds(STANDINGS_SEED);
  return { seedHash: sha256(seed), seed: isOver(league) ? seed : null };
}
