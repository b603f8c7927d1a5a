import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { rspack } from '@rspack/core';

const ENCODERS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/**
 * Writes a brotli and a gzip copy beside each text asset, so that the server never compresses one.
 * @param {import('@rspack/core').Compiler} compiler
 * @returns {void}
 */
export function precompress(compiler) {
  const hook = { name: 'precompress', stage: rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT };
  compiler.hooks.thisCompilation.tap(hook.name, (compilation) => {
    compilation.hooks.processAssets.tapPromise(hook, async () => {
      const texts = compilation.getAssets().filter(({ name }) => /\.(js|css|svg)$/.test(name));
      const copies = texts.flatMap(({ name, source }) =>
        Object.entries(ENCODERS).map(async ([extension, encode]) => {
          const copy = new rspack.sources.RawSource(await encode(source.buffer()));
          compilation.emitAsset(`${name}.${extension}`, copy);
        }),
      );
      await Promise.all(copies);
    });
  });
}
