import { join } from 'node:path';
import { SHORT_LIVED } from './short-lived.mjs';
import { root, run } from './workspace.mjs';

export const PLAYWRIGHT = join(root, 'tests/node_modules/@playwright/test/cli.js');

/**
 * @param {'browser' | 'real' | 'operations' | 'bench'} project
 * @param {string[]} args passed on to Playwright
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function runProject(project, args, env) {
  const flags = project === 'bench' ? [] : SHORT_LIVED;
  run(
    process.execPath,
    [...flags, PLAYWRIGHT, 'test', '--config=tests', `--project=${project}`, ...args],
    env,
  );
}
