#!/usr/bin/env node
// Not import(), which would parse the bundle twice more and keep 20 MB for it.
module.require('../dist/cli.js');
