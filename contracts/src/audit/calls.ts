import type { CallTable } from '../call';

export const auditCalls = {
  leagueLog: {
    method: 'GET',
    path: '/{kind}/log/',
    access: 'member',
    inLeague: true,
    paged: true,
    summary: "The league's log, newest first. A player gets the entries that affect results",
  },
  siteLog: {
    method: 'GET',
    path: '/shared/log/',
    access: 'superuser',
    paged: true,
    summary: 'The log of what belongs to no league: teams, accounts and site settings',
  },
} as const satisfies CallTable;
