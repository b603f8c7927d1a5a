import type { BundleName } from '@drawsheet/contracts';
import type { Generated } from 'kysely';

/** `chosen` is a rollback to a named release. Unlike `rolled_back`, it can itself be rolled back. */
export type Cause = 'installed' | 'published' | 'chosen' | 'rolled_back';

/** All three are append-only. */
export interface ReleaseTables {
  releases: {
    id: Generated<number>;
    bundle: BundleName;
    fingerprint: string;
    /** Its `release.json`. */
    manifest: string;
    /** The folder on another origin that holds its files. Otherwise `release_files` does. */
    url: string | null;
    kept_at: number;
  };
  /** A file is named for its content, so releases share the ones that did not change. */
  release_files: { bundle: BundleName; name: string; digest: string; br: Buffer; gzip: Buffer };
  /** A bundle's last switch names its live release. */
  release_switches: {
    id: Generated<number>;
    release_id: number;
    cause: Cause;
    switched_at: number;
  };
}
