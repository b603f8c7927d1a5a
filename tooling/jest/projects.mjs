import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const rootDir = fileURLToPath(new URL('../..', import.meta.url));

const swc = [
  '@swc/jest',
  { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
];

/**
 * Packages that are tested alike share a project, since each project compiles what it imports anew.
 * @param {string} displayName
 * @param {string[]} folders
 */
export const nodeProject = (displayName, folders = [displayName]) => ({
  displayName,
  rootDir,
  roots: folders.map((folder) => `<rootDir>/${folder}`),
  testMatch: ['**/*.test.ts?(x)'],
  testEnvironment: '<rootDir>/tooling/jest/node-environment.mjs',
  modulePathIgnorePatterns: folders.map((folder) => `<rootDir>/${folder}/dist`),
  // Inside jest's sandbox each look-up of a global is slow. These become local variables.
  sandboxInjectedGlobals: 'Array JSON Map Math Number Object Promise Set String Symbol'.split(' '),
  transform: { '\\.(mjs|tsx?)$': swc },
});

const { dependencies, devDependencies } = JSON.parse(readFileSync(`${rootDir}server/package.json`));
const serverLibraries = Object.keys({ ...dependencies, ...devDependencies }).join('|');

export const serverProject = {
  ...nodeProject('server'),
  testEnvironment: '<rootDir>/tooling/jest/server-environment.mjs',
  transform: {
    '(\\.test|/testing/.*)\\.ts$': swc,
    [`\\.ts$|/node_modules/(${serverLibraries})/.*js$`]: '<rootDir>/tooling/jest/load-once.mjs',
  },
  transformIgnorePatterns: [],
};

/** @param {string[]} folders */
export const browserProject = (folders) => ({
  ...nodeProject('components', folders),
  testEnvironment: '<rootDir>/tooling/jest/browser-environment.mjs',
  // The event stream's parser and the hashes come only as ES modules.
  transform: { '\\.(mjs|tsx?)$|/eventsource-parser/|/@noble/': swc },
  transformIgnorePatterns: ['/node_modules/(?!\\.pnpm/|eventsource-parser/|@noble/)'],
  // An icon library declares a Map of its own.
  sandboxInjectedGlobals: [],
  // The rules' own tests must cover them, so they need no counters here.
  coveragePathIgnorePatterns: ['<rootDir>'],
  setupFilesAfterEnv: ['<rootDir>/tooling/jest/browser-setup.mjs'],
  moduleNameMapper: { '\\.css$': 'identity-obj-proxy' },
});
