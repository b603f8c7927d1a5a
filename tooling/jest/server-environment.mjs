import { createRequire } from 'node:module';
import NodeEnvironment from './node-environment.mjs';
import { requireTypeScript } from './require-typescript.cjs';

requireTypeScript(/./);

/** Node's own `require`, whose cache outlasts a test file. */
const requireOnce = createRequire(new URL('../../server/package.json', import.meta.url));

/** Tests run in jest's sandbox, and the server outside it: see `load-once.mjs`. */
export default class ServerEnvironment extends NodeEnvironment {
  constructor(config, context) {
    super(config, context);
    Object.assign(this.global, { requireOnce, Error });
    const FakeTimers = this.fakeTimersModern.constructor;
    this.fakeTimersModern = new FakeTimers({ config: config.projectConfig, global: globalThis });
    requireOnce('../tooling/jest/remember-passwords.cjs').reuseHashes();
  }
}
