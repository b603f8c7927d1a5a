import { z } from 'zod';
import { instant, person, weekQuery } from '../fields';
import type { SchemasFor } from '../fields';
import type { receiptCalls } from './calls';
import { seasonExport } from './season-export';

/** The hash is SHA-256, in hexadecimal. */
export const receipt = z.object({ saved_at: instant, hash: z.string() });

export const receiptSchemas = {
  receipts: {
    response: z.object({
      standings_seed_sha256: z.string(),
      /** Newest first. */
      own: z.array(receipt.extend({ week: z.int(), locked: z.boolean() })),
      /** Newest first. `sealed_at` is when the digest was stored for good and mailed. */
      digests: z.array(
        z.object({ week: z.int(), digest: z.string(), sealed_at: instant.nullable() }),
      ),
    }),
  },
  publishedHashes: {
    query: weekQuery,
    response: z.array(receipt.extend({ player: person, text: z.string() })),
  },
  exportSeason: { response: seasonExport },
} satisfies SchemasFor<typeof receiptCalls>;
