import { createHmac } from 'node:crypto';
import type { Draw } from '@drawsheet/rules';
import type { Db } from '../db/database';

const BYTES = 6;

/** Whoever has it knows every coin in advance, so it leaves the server only once the season is over. */
export async function drawSeedOf(db: Db, league: number): Promise<string> {
  const row = await db
    .selectFrom('leagues')
    .select('draw_seed')
    .where('id', '=', league)
    .executeTakeFirstOrThrow();
  return row.draw_seed;
}

/** The first six bytes of HMAC-SHA-256 of the key, keyed with the seed's text, as a fraction. */
export function drawFrom(seed: string): Draw {
  return (key) =>
    createHmac('sha256', seed).update(key).digest().readUIntBE(0, BYTES) / 256 ** BYTES;
}
