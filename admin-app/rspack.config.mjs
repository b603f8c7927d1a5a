import { remoteConfig } from '../tooling/rspack/browser.mjs';

export default remoteConfig('admin', import.meta.dirname);
