import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Of axe's usual rules and the one on targets' sizes, or else of `only` these. */
export async function axeViolations(page: Page, only?: string[]) {
  // Loading axe costs as much as running it, so each document gets it once.
  if (await page.evaluate('!window.axe')) await page.evaluate(`${AXE};null`);
  const rules = only ? { runOnly: only } : { rules: { 'target-size': { enabled: true } } };
  return page.evaluate(async (options) => {
    // A toast that is fading in has not yet got its colours.
    const passing = document
      .getAnimations()
      .filter(({ effect }) => effect?.getComputedTiming().iterations === 1);
    await Promise.allSettled(passing.map(({ finished }) => finished));
    const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
    return violations.map(({ id, impact, nodes }) => ({
      id,
      impact,
      at: nodes.map(({ html, failureSummary }) => [html.slice(0, 160), failureSummary]),
    }));
  }, rules);
}
