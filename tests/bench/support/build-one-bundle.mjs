// The baseline of the deep-link benchmark: the shell and both leagues, from the same sources and with
// the same settings, as one script and one stylesheet. Nothing is federated and nothing is lazy.
// The admin panel is left out, since Ant Design would make the baseline easy to beat.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '@drawsheet/tooling/bootstrap/workspace.mjs';
import { hostConfig } from '@drawsheet/tooling/rspack/browser.mjs';

const { rspack } = createRequire(join(root, 'tooling/package.json'))('@rspack/core');

const config = hostConfig(join(root, 'shell'));
config.output.path = process.argv[2];
config.module.parser.javascript.dynamicImportMode = 'eager';
config.plugins = [
  ...config.plugins.filter((plugin) => !plugin.constructor.name.includes('ModuleFederation')),
  new rspack.NormalModuleReplacementPlugin(/\/(load-remote|api\/releases)$/, (module) => {
    if (module.contextInfo.issuer.endsWith('remote-routes.tsx'))
      module.request = join(import.meta.dirname, 'bundled-remotes.mjs');
  }),
];

const stats = await promisify(rspack)(config);
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
