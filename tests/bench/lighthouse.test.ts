import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { DEMO_PLAYER, expect, openAs, test } from '../support/fixtures';
import { median } from './support/load';

const LIGHTHOUSE = join(__dirname, 'lighthouse/node_modules/lighthouse/cli/index.js');
const RUNS = 5;

/** One run with Lighthouse's defaults: a mid-range phone on slow 4G, simulated. */
async function audit(url: string, profile: string, outputPath: string) {
  const [port] = (await readFile(join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
  await promisify(execFile)(process.execPath, [
    LIGHTHOUSE,
    url,
    `--port=${port}`,
    '--no-enable-error-reporting',
    '--only-categories=performance,accessibility',
    '--output=json',
    `--output-path=${outputPath}`,
  ]);
  const { categories, audits, finalDisplayedUrl, environment } = JSON.parse(
    await readFile(outputPath, 'utf8'),
  );
  const msOf = (name: string) => Math.round(audits[name].numericValue);
  return {
    path: new URL(finalDisplayedUrl).pathname,
    performance: Math.round(100 * categories.performance.score),
    accessibility: Math.round(100 * categories.accessibility.score),
    firstPaintMs: msOf('first-contentful-paint'),
    largestPaintMs: msOf('largest-contentful-paint'),
    blockedMs: msOf('total-blocking-time'),
    shift: Number(audits['cumulative-layout-shift'].numericValue.toFixed(3)),
    cpuIndex: environment.benchmarkIndex,
  };
}

for (const { name, path, player } of [
  { name: 'the first public page', path: '/' },
  { name: "CFL's home", path: '/cfl/1', player: DEMO_PLAYER },
  { name: "KFL's home", path: '/kfl/2', player: DEMO_PLAYER },
]) {
  test(`Lighthouse on ${name}`, async ({ demo, launchOptions }, testInfo) => {
    // Lighthouse opens its tab in the browser's own profile. It empties the cache, not the tokens.
    const profile = await mkdtemp(join(tmpdir(), 'drawsheet-lighthouse-'));
    const browser = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      args: ['--remote-debugging-port=0'],
      viewport: null,
      reducedMotion: null,
    });
    try {
      if (player) await openAs(browser.pages()[0], demo, player, '/api/health/');
      const runs = [];
      for (let run = 1; run <= RUNS; run++)
        runs.push(await audit(demo.url + path, profile, testInfo.outputPath(`${run}.json`)));
      console.table(runs);
      expect(new Set(runs.map((run) => run.path))).toEqual(new Set([player ? path : '/Home']));
      expect.soft(median(runs.map((run) => run.performance))).toBeGreaterThanOrEqual(90);
      expect.soft(Math.min(...runs.map((run) => run.accessibility))).toBe(100);
    } finally {
      await browser.close();
      await rm(profile, { recursive: true });
    }
  });
}
