import { accountRoutes } from './accounts/routes';
import { cardRoutes } from './cards/routes';
import { checkoutRoutes } from './checkout/routes';
import { conferenceRoutes } from './conferences/routes';
import { disciplineRoutes } from './discipline/routes';
import { entryRoutes } from './entries/routes';
import { exportRoutes } from './exports/routes';
import { gameRoutes } from './games/routes';
import type { Route } from './http/route';
import { importRoutes } from './imports/routes';
import { leagueRoutes } from './leagues/routes';
import { ledgerRoutes } from './ledger/routes';
import { mailRoutes } from './mail/routes';
import { managerRoutes } from './managers/routes';
import { matchRoutes } from './matches/routes';
import { overtimeRoutes } from './overtime/routes';
import { postseasonRoutes } from './postseason/routes';
import { privacyRoutes } from './privacy/routes';
import { prizeRoutes } from './prizes/routes';
import { rolloverRoutes } from './rollover/routes';
import { scheduleRoutes } from './schedule/routes';
import { siteRoutes } from './site/routes';
import { standingRoutes } from './standings/routes';
import { teamRoutes } from './teams/routes';
import { weekRoutes } from './weeks/routes';

export const ROUTES: readonly Route[] = [
  ...accountRoutes,
  ...cardRoutes,
  ...checkoutRoutes,
  ...conferenceRoutes,
  ...disciplineRoutes,
  ...entryRoutes,
  ...exportRoutes,
  ...gameRoutes,
  ...importRoutes,
  ...leagueRoutes,
  ...ledgerRoutes,
  ...mailRoutes,
  ...managerRoutes,
  ...matchRoutes,
  ...overtimeRoutes,
  ...postseasonRoutes,
  ...privacyRoutes,
  ...prizeRoutes,
  ...rolloverRoutes,
  ...scheduleRoutes,
  ...siteRoutes,
  ...standingRoutes,
  ...teamRoutes,
  ...weekRoutes,
];
