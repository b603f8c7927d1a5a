export const LEAGUE_KINDS = ['cfl', 'kfl'] as const;
export type LeagueKind = (typeof LEAGUE_KINDS)[number];
