import { remoteConfig } from '../tooling/rspack/browser.mjs';

export default remoteConfig('cfl', import.meta.dirname);
