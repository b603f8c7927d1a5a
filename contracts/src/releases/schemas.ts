import { z } from 'zod';
import { instant } from '../fields';
import type { SchemasFor } from '../fields';
import { BUNDLE_NAMES } from '../remote';
import type { releaseCalls } from './calls';

const bundle = z.enum(BUNDLE_NAMES);

const release = z.object({
  id: z.int(),
  bundle,
  version: z.string(),
  /** Whether it came with an install of Drawsheet. */
  built_in: z.boolean(),
  /** Where browsers fetch it, unless that is this site. */
  url: z.string().nullable(),
  kept_at: instant,
  /** Null unless it is live. */
  live_since: instant.nullable(),
  /** Why the live shell cannot serve it. */
  problems: z.array(z.string()),
});

export const releaseSchemas = {
  liveEntries: { response: z.partialRecord(bundle, z.string()) },
  listReleases: { response: z.array(release) },
} satisfies SchemasFor<typeof releaseCalls>;
