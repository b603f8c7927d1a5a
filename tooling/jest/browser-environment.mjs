import { TestEnvironment } from 'jest-environment-jsdom';
import './one-test-at-a-time.mjs';

/** jsdom, with the web APIs that Node has and jsdom leaves out. */
export default class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { TextEncoder, TextDecoder, structuredClone, Request, fetch });
  }
}
