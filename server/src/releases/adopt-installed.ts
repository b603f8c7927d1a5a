import { join } from 'node:path';
import { BUNDLE_NAMES, REMOTE_NAMES } from '@drawsheet/contracts';
import type { BundleName } from '@drawsheet/contracts';
import type { FastifyBaseLogger } from 'fastify';
import type { Action } from '../audit/write-log';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { History } from './history';
import { incompatibilities } from './incompatibilities';
import { fingerprintOf, keepRelease } from './keep-release';
import { readFiles, readManifest } from './read-build';
import type { Build } from './read-build';
import { folderSource } from './sources';
import { changeReleases, switchTo } from './switch-release';

type Log = Pick<FastifyBaseLogger, 'warn'>;

const PACKAGES = { shell: 'shell', cfl: 'league-cfl', kfl: 'league-kfl', admin: 'admin-app' };

function isInstalled(history: History, build: Omit<Build, 'files'>): boolean {
  return history.installed(build.bundle)?.fingerprint === fingerprintOf(build);
}

async function newBuild(root: string, bundle: BundleName, history: History): Promise<Build[]> {
  const source = folderSource(join(root, PACKAGES[bundle], 'dist'));
  const described = { bundle, manifest: await readManifest(source, bundle), url: null };
  if (isInstalled(history, described)) return [];
  return [{ ...described, files: await readFiles(source, described.manifest) }];
}

async function replaceUnservable(action: Action): Promise<void> {
  const history = await History.read(action.db);
  const shell = history.live('shell');
  for (const name of REMOTE_NAMES) {
    const [live, installed] = [history.live(name), history.installed(name)];
    if (!shell || !live || !installed || live === installed) continue;
    if (incompatibilities(live.manifest, shell.manifest).length > 0)
      await switchTo(action, installed.id, 'installed');
  }
}

/**
 * Keeps the bundles that this install has and the last one did not, and makes them live together. A
 * published remote stays live until an install brings another build of it, or a shell that cannot
 * serve it.
 */
export async function adoptInstalled(services: Services, log: Log): Promise<void> {
  const { installRoot } = services.config;
  const before = await History.read(services.db);
  const found = await Promise.all(
    BUNDLE_NAMES.map((bundle) =>
      newBuild(installRoot, bundle, before).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        // A bundle that is missing or half built costs at most its own area.
        log.warn({ bundle }, error.message);
        return [];
      }),
    ),
  );
  const builds = found.flat();
  if (builds.length === 0) return;

  await changeReleases(services, async (action, history) => {
    // Another server that started at the same time may have been first.
    for (const build of builds.filter((each) => !isInstalled(history, each)))
      await switchTo(action, await keepRelease(action, build), 'installed');
    await replaceUnservable(action);
  });
}
