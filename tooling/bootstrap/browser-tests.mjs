import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.mjs';
import { PLAYWRIGHT, runProject } from './playwright.mjs';

/** @returns {boolean} */
function fetchBrowser() {
  const args = [PLAYWRIGHT, 'install', '--only-shell', 'chromium'];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}

if (!findBrowser() && !fetchBrowser()) {
  console.error(
    'The browser tests need Chromium or Chrome, and none could be found or fetched.\n' +
      'Install one (on Debian: apt-get install chromium), or set CHROME_PATH to it.',
  );
  process.exit(1);
}

runProject('browser', process.argv.slice(2));
