import './one-test-at-a-time.mjs';

export { TestEnvironment as default } from 'jest-environment-node';
