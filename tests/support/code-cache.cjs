// Preloaded into a server under test. Compiling the bundle is a fifth of a start, so the first
// server leaves its bytecode in the file CODE_CACHE for the others. Node 20 has no such cache.
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } =
  module.require('node:fs');
const Module = module.require('node:module');
const { dirname, join } = module.require('node:path');
const { setFlagsFromString } = module.require('node:v8');
const { Script } = module.require('node:vm');

const filename = join(__dirname, '../../server/dist/cli.js');
const cache = process.env.CODE_CACHE;

function compile(source) {
  if (existsSync(cache)) return new Script(source, { filename, cachedData: readFileSync(cache) });
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename });
  setFlagsFromString('--lazy');
  mkdirSync(dirname(cache), { recursive: true });
  // Another server must never read half of it.
  writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
  renameSync(`${cache}.${process.pid}`, cache);
  return script;
}

const load = Module._extensions['.js'];
Module._extensions['.js'] = (loading, path) => {
  if (path !== filename) return load(loading, path);
  const run = compile(Module.wrap(readFileSync(path, 'latin1'))).runInThisContext();
  run(loading.exports, Module.createRequire(path), loading, path, dirname(path));
};
