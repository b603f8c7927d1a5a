import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rspack } from '@rspack/core';

const MANIFEST = 'manifest.webmanifest';
const APPLE_ICON = 'apple-touch-icon.png';

/**
 * Emits a web app manifest and its icons, named for their content like every other served file, and
 * links them from the page. The manifest's `id` keeps an installed app the same one when they change.
 * @param {string} folder holds the manifest, the icons that it names, and Apple's
 * @returns {import('@rspack/core').RspackPluginFunction}
 */
export function installable(folder) {
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name));
  return (compiler) => {
    compiler.hooks.thisCompilation.tap('installable', (compilation) => {
      /** @type {(name: string, bytes?: Buffer) => string} */
      const emit = (name, bytes = read(name)) => {
        const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
        const file = name.replace('.', `.${hash}.`);
        compilation.emitAsset(file, new rspack.sources.RawSource(bytes));
        return `${compiler.options.output.publicPath}${file}`;
      };

      const { alterAssetTagGroups } = rspack.HtmlRspackPlugin.getCompilationHooks(compilation);
      alterAssetTagGroups.tap('installable', (page) => {
        const manifest = JSON.parse(read(MANIFEST).toString());
        for (const icon of manifest.icons) icon.src = emit(icon.src);
        const links = [
          { rel: 'manifest', href: emit(MANIFEST, Buffer.from(JSON.stringify(manifest))) },
          { rel: 'apple-touch-icon', href: emit(APPLE_ICON) },
        ];
        page.headTags.push(
          ...links.map((attributes) => ({ tagName: 'link', voidTag: true, attributes })),
        );
        return page;
      });
    });
  };
}
