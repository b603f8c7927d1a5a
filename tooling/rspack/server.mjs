import { join } from 'node:path';
import { rspack } from '@rspack/core';

/** Compiled for each machine, or serving files of their own, so they stay in node_modules. */
const unbundled = ['better-sqlite3', '@node-rs/argon2', 'pg-native', '@fastify/swagger-ui'];

/**
 * @param {string} folder the package's absolute path
 * @returns {import('@rspack/core').Configuration}
 */
export function serverConfig(folder) {
  return {
    context: folder,
    mode: 'production',
    target: 'node20.20',
    entry: { cli: './src/cli/main.ts' },
    output: { path: join(folder, 'dist'), clean: true },
    resolve: { extensions: ['.ts', '...'] },
    module: {
      rules: [
        {
          test: /\.ts$/,
          loader: 'builtin:swc-loader',
          options: { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } },
        },
      ],
    },
    externals: Object.fromEntries(unbundled.map((name) => [name, `commonjs ${name}`])),
    node: { __dirname: false },
    optimization: {
      minimizer: [
        // Stack traces in an operator's logs should name real functions. One character beyond ASCII
        // would make V8 keep the whole source at two bytes each.
        new rspack.SwcJsMinimizerRspackPlugin({
          minimizerOptions: { compress: false, mangle: false, format: { asciiOnly: true } },
        }),
      ],
    },
    devtool: false,
    stats: 'errors-warnings',
  };
}
