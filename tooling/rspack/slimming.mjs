import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';

const enhanced = createRequire(import.meta.resolve('@module-federation/enhanced/runtime'));
const tools = createRequire(enhanced.resolve('@module-federation/runtime-tools'));
const runtime = tools.resolve('@module-federation/runtime');

/** @param {string} path */
const asEsModule = (path) => path.replace(/\.cjs$/, '.js');

/**
 * Swaps parts of two libraries for smaller ones that do the same here.
 * @returns {import('@rspack/core').RspackPluginInstance[]}
 */
export function slimming() {
  return [
    // The plugin asks for its runtime's CommonJS build by path, which cannot be tree-shaken.
    new rspack.NormalModuleReplacementPlugin(/@module-federation.*\.cjs$/, (data) => {
      data.request = asEsModule(data.request);
    }),
    new rspack.NormalModuleReplacementPlugin(
      /^@module-federation\/(enhanced\/)?runtime$/,
      asEsModule(runtime),
    ),
    // In a browser axios always chooses XMLHttpRequest.
    new rspack.NormalModuleReplacementPlugin(/^\.\/fetch\.js$/, (data) => {
      if (/axios.lib.adapters$/.test(data.context))
        data.request = fileURLToPath(new URL('no-fetch-adapter.mjs', import.meta.url));
    }),
  ];
}
