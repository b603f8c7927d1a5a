import type { LeagueKind } from '@drawsheet/rules';
import type { WriteRuleBook } from '../rule-book/rule-book';

/** All that a remote tells the league area about itself. How it plays comes from the ruleset. */
export interface LeagueDefinition {
  kind: LeagueKind;
  wording: { noGames: string; changePicks: string };
  loadRuleBook: () => Promise<WriteRuleBook>;
}
