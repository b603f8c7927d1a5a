import { hostConfig } from '../tooling/rspack/browser.mjs';

export default hostConfig(import.meta.dirname);
