import { findBrowser } from '@drawsheet/tooling/bootstrap/find-browser.mjs';

/** As people run it. */
export const USUAL_CHROMIUM = { executablePath: findBrowser(), args: ['--disable-gpu'] };

/** A test's page lasts seconds, which repays neither the top optimiser nor a spare process. */
export const FRUGAL_CHROMIUM = {
  ...USUAL_CHROMIUM,
  args: [
    ...USUAL_CHROMIUM.args,
    '--js-flags=--max-opt=2 --single-threaded-gc --min-semi-space-size=16',
    '--renderer-process-limit=1',
    '--in-process-gpu',
    '--num-raster-threads=1',
  ],
};
