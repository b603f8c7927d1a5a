const { createHash } = module.require('node:crypto');
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } =
  module.require('node:fs');
const { createRequire } = module.require('node:module');
const { dirname, join } = module.require('node:path');
const { compileFunction } = module.require('node:vm');
const { transformSync, version } = module.require('@swc/core');

const COMPILED = join(__dirname, '../../node_modules/.cache/compiled');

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

function load(module, filename) {
  // A stack's lines are mapped by reading the file that each frame names.
  const compiled = compile(filename);
  const code = readFileSync(compiled, 'utf8');
  const scope = {
    module,
    exports: module.exports,
    require: createRequire(filename),
    __dirname: dirname(filename),
  };
  compileFunction(code, Object.keys(scope), { filename: compiled })(...Object.values(scope));
}

/** Teaches Node's own `require` the TypeScript files whose paths match. */
exports.requireTypeScript = (paths) => {
  const usual = require.extensions['.ts'];
  require.extensions['.ts'] = (module, filename) =>
    (paths.test(filename) ? load : usual)(module, filename);
};
