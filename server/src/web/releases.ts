import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RemoteName } from '@drawsheet/contracts';
import { z } from 'zod';
import type { Config } from '../config';

const PACKAGES = { shell: 'shell', cfl: 'league-cfl', kfl: 'league-kfl', admin: 'admin-app' };
const REMOTES: RemoteName[] = ['cfl', 'kfl', 'admin'];

type BundleName = keyof typeof PACKAGES;

export const BUNDLES: BundleName[] = ['shell', ...REMOTES];

export function folderOf({ installRoot }: Config, name: BundleName): string {
  return join(installRoot, PACKAGES[name], 'dist');
}

export const urlOf = (name: BundleName, file = ''): string => `/static/${name}/${file}`;

export interface Release {
  name: RemoteName;
  /** The URL of its federation entry. */
  entry: string;
  /** The URLs of the scripts and styles of its first screen. */
  preload: string[];
}

const releaseFile = z.object({ entry: z.string(), preload: z.array(z.string()) });

async function builtRelease(config: Config, name: RemoteName): Promise<Release | undefined> {
  try {
    const text = await readFile(join(folderOf(config, name), 'release.json'), 'utf8');
    const { entry, preload } = releaseFile.parse(JSON.parse(text));
    return { name, entry: urlOf(name, entry), preload: preload.map((file) => urlOf(name, file)) };
  } catch {
    // A remote that is missing or half built costs only its own area, where the shell says so.
    return undefined;
  }
}

/** The remotes that a page loaded now should use. Read each time, so a rebuild needs no restart. */
export async function liveReleases(config: Config): Promise<Release[]> {
  const releases = await Promise.all(REMOTES.map((name) => builtRelease(config, name)));
  return releases.filter((release) => release !== undefined);
}
