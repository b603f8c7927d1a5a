import type { NationalPlayoff, Ruleset } from '@drawsheet/rules';

export function postseasonOf({ postseason }: Ruleset): NationalPlayoff {
  if (postseason.format !== 'national') throw new Error('This rule book needs the CFL ruleset');
  return postseason;
}
