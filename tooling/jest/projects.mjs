import { fileURLToPath } from 'node:url';

const rootDir = fileURLToPath(new URL('../..', import.meta.url));

/** Libraries that ship as ES modules alone, which jest can load only once they are compiled. */
const esmOnly = ['cookie', 'jose', 'content-disposition'];

const swc = [
  '@swc/jest',
  { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
];

/** @param {string} folder */
export const nodeProject = (folder) => ({
  displayName: folder,
  rootDir,
  roots: [`<rootDir>/${folder}`],
  testMatch: ['**/*.test.ts?(x)'],
  modulePathIgnorePatterns: [`<rootDir>/${folder}/dist`],
  // Inside jest's sandbox each look-up of a global is slow. These become local variables.
  sandboxInjectedGlobals: 'Array JSON Map Math Number Object Promise Set String Symbol'.split(' '),
  transform: { '\\.(m?js|tsx?)$': swc },
  transformIgnorePatterns: [`/node_modules/\\.pnpm/(?!(${esmOnly.join('|')})@)`],
});

export const serverProject = {
  ...nodeProject('server'),
  testEnvironment: '<rootDir>/tooling/jest/server-environment.mjs',
  setupFiles: ['<rootDir>/tooling/jest/server-setup.mjs'],
};

/** @param {string} folder */
export const browserProject = (folder) => ({
  ...nodeProject(folder),
  testEnvironment: '<rootDir>/tooling/jest/browser-environment.mjs',
  // An icon library declares a Map of its own.
  sandboxInjectedGlobals: [],
  setupFilesAfterEnv: ['<rootDir>/tooling/jest/browser-setup.mjs'],
  moduleNameMapper: { '\\.css$': 'identity-obj-proxy' },
});
