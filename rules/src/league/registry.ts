import { cfl } from './cfl';
import { kfl } from './kfl';
import type { LeagueKind } from './kind';
import type { KindDefinition, Ruleset } from './ruleset';
import type { LeagueSettings } from './settings';

export const KINDS: Record<LeagueKind, KindDefinition> = { cfl, kfl };

export function rulesetOf(kind: LeagueKind, settings = KINDS[kind].defaultSettings): Ruleset {
  return KINDS[kind].ruleset(settings);
}

/** Stored settings over the kind's defaults, so that an older league gains each new setting. */
export function withDefaults(kind: LeagueKind, stored: Partial<LeagueSettings>): LeagueSettings {
  return { ...KINDS[kind].defaultSettings, ...stored };
}
