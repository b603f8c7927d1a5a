import { serverConfig } from '@drawsheet/tooling/rspack/server.mjs';

export default serverConfig(import.meta.dirname);
