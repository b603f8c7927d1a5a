import { remoteConfig } from '../tooling/rspack/browser.mjs';

export default remoteConfig('kfl', import.meta.dirname);
