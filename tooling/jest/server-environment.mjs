import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

const requireOnce = createRequire(new URL('../../server/package.json', import.meta.url));

/** Node, with a `require` from outside jest's sandbox, whose cache outlasts a test file. */
export default class ServerEnvironment extends TestEnvironment {
  constructor(...args) {
    super(...args);
    this.global.requireOnce = requireOnce;
  }
}
