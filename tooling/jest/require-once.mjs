import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { transformSync, version } from '@swc/core';

const COMPILED = fileURLToPath(new URL('../../node_modules/.cache/compiled', import.meta.url));

/** Node's own `require`, taught TypeScript. Its cache outlasts a test file. */
export const requireOnce = createRequire(new URL('../../server/package.json', import.meta.url));

mkdirSync(COMPILED, { recursive: true });

/** Gives the path of a file's compiled form, which is kept for as long as its source holds. */
function compile(filename) {
  const source = readFileSync(filename, 'utf8');
  const key = createHash('sha1').update([version, filename, source].join('\0')).digest('hex');
  const compiled = join(COMPILED, `${key}.js`);
  if (existsSync(compiled)) return compiled;
  const { code } = transformSync(source, {
    filename,
    jsc: { target: 'es2022' },
    module: { type: 'commonjs' },
    sourceMaps: 'inline',
    inlineSourcesContent: false,
  });
  // Another worker must never read half of it.
  writeFileSync(`${compiled}.${process.pid}`, code);
  renameSync(`${compiled}.${process.pid}`, compiled);
  return compiled;
}

requireOnce.extensions['.ts'] = (module, filename) => {
  // jest maps a stack's lines by reading the file that each frame names.
  const compiled = compile(filename);
  const code = readFileSync(compiled, 'utf8');
  const scope = {
    module,
    exports: module.exports,
    require: createRequire(filename),
    __dirname: dirname(filename),
  };
  compileFunction(code, Object.keys(scope), { filename: compiled })(...Object.values(scope));
};
