import type { Migration } from 'kysely';
import * as accounts from './0001-accounts';
import * as leagues from './0002-leagues';
import * as play from './0003-play';
import * as operations from './0004-operations';
import * as teamAliases from './0005-team-aliases';
import * as schedule from './0006-schedule';
import * as season from './0007-season';
import * as money from './0008-money';
import * as feedAndAutopilot from './0009-feed-and-autopilot';
import * as twoFactor from './0010-two-factor';
import * as receipts from './0011-receipts';
import * as seasonAtAGlance from './0012-season-at-a-glance';
import * as releases from './0013-releases';
import * as reveals from './0014-reveals';
import * as accountSafety from './0015-account-safety';
import * as signedReceipts from './0016-signed-receipts';
import * as moneyOnce from './0017-money-once';
import * as mailAndFeed from './0018-mail-and-feed';
import * as rollovers from './0019-rollovers';
import * as fixtures from './0020-fixtures';
import * as prunedReleases from './0021-pruned-releases';
import * as leagueManagers from './0022-league-managers';
import * as starting from './0023-starting';
import * as groups from './0024-groups';
import * as ordersAndPush from './0025-orders-and-push';
import * as columnMappings from './0026-column-mappings';
import * as history from './0027-history';
import * as pools from './0028-pools';
import * as poolGames from './0029-pool-games';
import * as poolMoney from './0030-pool-money';
import * as poolReceipts from './0031-pool-receipts';
import * as slate from './0032-slate';
import * as brackets from './0033-brackets';
import * as squares from './0034-squares';
import * as survivor from './0035-survivor';
import * as leagueVisits from './0036-league-visits';
import * as quietPlay from './0037-quiet-play';

/** Applied in order of name. A released migration is never edited: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-accounts': accounts,
  '0002-leagues': leagues,
  '0003-play': play,
  '0004-operations': operations,
  '0005-team-aliases': teamAliases,
  '0006-schedule': schedule,
  '0007-season': season,
  '0008-money': money,
  '0009-feed-and-autopilot': feedAndAutopilot,
  '0010-two-factor': twoFactor,
  '0011-receipts': receipts,
  '0012-season-at-a-glance': seasonAtAGlance,
  '0013-releases': releases,
  '0014-reveals': reveals,
  '0015-account-safety': accountSafety,
  '0016-signed-receipts': signedReceipts,
  '0017-money-once': moneyOnce,
  '0018-mail-and-feed': mailAndFeed,
  '0019-rollovers': rollovers,
  '0020-fixtures': fixtures,
  '0021-pruned-releases': prunedReleases,
  '0022-league-managers': leagueManagers,
  '0023-starting': starting,
  '0024-groups': groups,
  '0025-orders-and-push': ordersAndPush,
  '0026-column-mappings': columnMappings,
  '0027-history': history,
  '0028-pools': pools,
  '0029-pool-games': poolGames,
  '0030-pool-money': poolMoney,
  '0031-pool-receipts': poolReceipts,
  '0032-slate': slate,
  '0033-brackets': brackets,
  '0034-squares': squares,
  '0035-survivor': survivor,
  '0036-league-visits': leagueVisits,
  '0037-quiet-play': quietPlay,
};
