import { requireTypeScript } from '@drawsheet/tooling/jest/require-typescript.cjs';
import { defineConfig } from '@playwright/test';
import { FRUGAL_CHROMIUM, USUAL_CHROMIUM } from './support/chromium';

// Playwright's own compiler takes a quarter of a minute over these, and shares nothing with jest.
requireTypeScript(/\/(server|rules|contracts)\/src\//);

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 480_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    locale: 'en-US',
    timezoneId: 'America/New_York',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: FRUGAL_CHROMIUM,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'browser', testDir: 'browser' },
    // One of these restarts the PostgreSQL server that the others use.
    { name: 'operations', testDir: 'operations', workers: 1 },
    { name: 'real', testDir: 'real' },
    {
      name: 'bench',
      testDir: 'bench',
      workers: 1,
      timeout: 900_000,
      use: { launchOptions: USUAL_CHROMIUM },
    },
    // A run empties its project's folder, and CI runs two at once.
  ].map((project) => ({ ...project, outputDir: `test-results/${project.name}` })),
});
