import type { Generated } from 'kysely';

export interface EntryTables {
  entries: {
    id: Generated<number>;
    league_id: number;
    user_id: number;
    /** What was bought: 1 is Conference, 2 Independent. */
    mode: number;
    conference_id: number | null;
    division_id: number | null;
    created_at: number;
  };
  /** Append-only. */
  ledger: {
    id: Generated<number>;
    league_id: number;
    user_id: number;
    kind: 'payment';
    method: 'manual';
    amount_cents: number;
    recorded_by: number | null;
    created_at: number;
  };
}
