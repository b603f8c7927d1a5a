import { accountCalls } from './accounts/calls';
import { cardCalls } from './cards/calls';
import { checkoutCalls } from './checkout/calls';
import { conferenceCalls } from './conferences/calls';
import { disciplineCalls } from './discipline/calls';
import { entryCalls } from './entries/calls';
import { exportCalls } from './exports/calls';
import { gameCalls } from './games/calls';
import { importCalls } from './imports/calls';
import { leagueCalls } from './leagues/calls';
import { ledgerCalls } from './ledger/calls';
import { mailCalls } from './mail/calls';
import { managerCalls } from './managers/calls';
import { matchCalls } from './matches/calls';
import { overtimeCalls } from './overtime/calls';
import { postseasonCalls } from './postseason/calls';
import { privacyCalls } from './privacy/calls';
import { prizeCalls } from './prizes/calls';
import { rolloverCalls } from './rollover/calls';
import { scheduleCalls } from './schedule/calls';
import { siteCalls } from './site/calls';
import { standingCalls } from './standings/calls';
import { teamCalls } from './teams/calls';
import { weekCalls } from './weeks/calls';

/** Every call, without its schemas, so that browsers can use it and load no zod. */
export const calls = {
  ...accountCalls,
  ...cardCalls,
  ...checkoutCalls,
  ...conferenceCalls,
  ...disciplineCalls,
  ...entryCalls,
  ...exportCalls,
  ...gameCalls,
  ...importCalls,
  ...leagueCalls,
  ...ledgerCalls,
  ...mailCalls,
  ...managerCalls,
  ...matchCalls,
  ...overtimeCalls,
  ...postseasonCalls,
  ...privacyCalls,
  ...prizeCalls,
  ...rolloverCalls,
  ...scheduleCalls,
  ...siteCalls,
  ...standingCalls,
  ...teamCalls,
  ...weekCalls,
};
