import { rspack } from '@rspack/core';
import { singletonVersions } from './singletons.mjs';

/** The chunk that holds a remote's exposed module. */
export const APP_CHUNK = 'app';

/**
 * Writes `release.json`: the hashed name of a remote's entry, the files of its first screen, and the
 * singletons it was built against.
 * @param {string} name
 * @returns {import('@rspack/core').RspackPluginFunction}
 */
export function describeRelease(name) {
  const hook = { name: 'describe-release', stage: rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT };
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(hook.name, (compilation) => {
      compilation.hooks.processAssets.tap(hook, () => {
        const release = {
          name,
          entry: compilation.entrypoints.get(name)?.getFiles()[0],
          preload: compilation.namedChunkGroups.get(APP_CHUNK)?.getFiles(),
          shared: singletonVersions(),
        };
        const text = JSON.stringify(release, null, 2);
        compilation.emitAsset('release.json', new rspack.sources.RawSource(text));
      });
    });
  };
}
