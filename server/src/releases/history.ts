import type { BundleName } from '@drawsheet/contracts';
import type { Selectable } from 'kysely';
import type { Db } from '../db/database';
import { certain } from '../refusal';
import type { Manifest } from './manifest';
import type { Cause, ReleaseTables } from './tables';

export interface Release extends Omit<Selectable<ReleaseTables['releases']>, 'manifest'> {
  manifest: Manifest;
}

interface Switch {
  release: Release;
  cause: Cause;
  at: number;
}

/** Every release, and every time that one went live. What is live now follows from these. */
export class History {
  private constructor(
    readonly releases: readonly Release[],
    private readonly switches: readonly Switch[],
  ) {}

  static async read(db: Db): Promise<History> {
    // Switches first: each one's release was committed no later than it was.
    const switches = await db.selectFrom('release_switches').selectAll().orderBy('id').execute();
    const rows = await db.selectFrom('releases').selectAll().orderBy('id').execute();
    const releases = new Map(
      rows.map((row) => [row.id, { ...row, manifest: JSON.parse(row.manifest) as Manifest }]),
    );
    return new History(
      [...releases.values()],
      switches.map(({ release_id, cause, switched_at }) => ({
        release: certain(releases.get(release_id), 'a switched release'),
        cause,
        at: switched_at,
      })),
    );
  }

  private switchesOf(bundle: BundleName): Switch[] {
    return this.switches.filter(({ release }) => release.bundle === bundle);
  }

  live(bundle: BundleName): Release | undefined {
    return this.switchesOf(bundle).at(-1)?.release;
  }

  liveSince(release: Release): number | undefined {
    const last = this.switchesOf(release.bundle).at(-1);
    return last?.release === release ? last.at : undefined;
  }

  /** The release that came with the latest install. */
  installed(bundle: BundleName): Release | undefined {
    return this.switchesOf(bundle).findLast(({ cause }) => cause === 'installed')?.release;
  }

  isBuiltIn(release: Release): boolean {
    return this.switches.some((each) => each.release === release && each.cause === 'installed');
  }

  /** Where a rollback leads. Like undo, it never returns to a release that was rolled back. */
  previous(bundle: BundleName): Release | undefined {
    const trail: Release[] = [];
    for (const { release, cause } of this.switchesOf(bundle)) {
      if (cause === 'rolled_back') trail.pop();
      else if (trail.at(-1) !== release) trail.push(release);
    }
    return trail.at(-2);
  }
}
