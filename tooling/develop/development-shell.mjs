import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';
import { root } from '../bootstrap/workspace.mjs';
import { hostConfig } from '../rspack/browser.mjs';

/**
 * Builds the shell once with React's development build, which Fast Refresh needs.
 * @param {string} path the folder to write it to
 * @param {string} publicPath
 * @returns {Promise<string>} its page
 */
export async function buildDevelopmentShell(path, publicPath) {
  const config = hostConfig(join(root, 'shell'), { development: true });
  const compiler = rspack({ ...config, output: { ...config.output, path, publicPath } });
  const shareRefresh = join(import.meta.dirname, 'share-refresh.mjs');
  new rspack.EntryPlugin(compiler.context, shareRefresh, { name: undefined }).apply(compiler);
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (stats?.hasErrors()) throw new Error(stats.toString('errors-only'));
  return readFileSync(join(path, 'index.html'), 'utf8');
}
