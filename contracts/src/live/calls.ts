import type { CallTable } from '../call';

/** The rows of the leaderboard that a live event carries. */
export const LIVE_LEADERS = 10;

/** The same of a pool's standings. */
export const TOP_ENTRIES = 5;

export const liveCalls = {
  leagueEvents: {
    method: 'GET',
    path: '/{kind}/live/',
    access: 'member',
    inLeague: true,
    raw: true,
    summary: 'Server-sent events: a greeting, then the current sheet whenever the league changes',
  },
  liveMatch: {
    method: 'GET',
    path: '/{kind}/playermatches/{id}/live/',
    access: 'member',
    inLeague: true,
    summary: 'In one answer, all that a final score can change on the page of a match',
  },
  fastForward: {
    method: 'POST',
    path: '/{kind}/fast-forward/',
    access: 'member',
    inLeague: true,
    demo: true,
    summary: 'Move the sample seasons on by one step',
  },
} as const satisfies CallTable;
