import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell is the same engine with less around it, so tests run faster in it. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** @returns {string | undefined} the path of the machine's own Chromium or Chrome */
export function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [process.env.CHROME_PATH ?? '', ...onPath, ...USUAL_PLACES].find((path) =>
    existsSync(path),
  );
}
