import type { LeagueKind } from '@drawsheet/rules';
import type { Generated } from 'kysely';

export interface ReceiptTables {
  /** What was published when a week locked. Append-only. */
  seals: {
    week_id: number;
    league_id: number;
    /** `WeekHashes`, as JSON. */
    hashes: string;
    digest: string;
    sealed_at: number;
  };
  /** Why a card can differ from what was hashed. Append-only. `name` was that of the team that went. */
  team_merges: {
    id: Generated<number>;
    kind: LeagueKind;
    from_id: number;
    into_id: number;
    name: string;
  };
}
