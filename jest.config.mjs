import { SHORT_LIVED } from './tooling/bootstrap/short-lived.mjs';
import { pools } from './tooling/bootstrap/workspace.mjs';
import { browserProject, nodeProject, serverProject } from './tooling/jest/projects.mjs';

// The workers are started with these.
process.execArgv.push(...SHORT_LIVED);

export default {
  projects: [
    nodeProject('rules', ['rules', 'contracts']),
    serverProject,
    browserProject([
      'api-client',
      'shared-ui',
      'shell',
      'player-app',
      'league-cfl',
      'league-kfl',
      ...pools,
      'admin-app',
    ]),
  ],
  maxWorkers: process.env.JEST_WORKERS ?? '100%',
  // With a limit, even a lone worker is a process of its own, and so gets the flags.
  workerIdleMemoryLimit: '3GB',
  // It only ends a test that hangs. In CI two suites share two cores.
  testTimeout: 300_000,
  collectCoverageFrom: ['rules/src/**/*.ts', '!**/testing/**'],
  coverageReporters: ['text-summary'],
  coverageThreshold: { global: { branches: 100, functions: 100, lines: 100 } },
};
