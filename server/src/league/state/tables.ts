import type { LeagueKind } from '@drawsheet/rules';
import type { Generated } from 'kysely';
import type { Flag } from '../../platform/db/database';

declare module '../../platform/db/tables' {
  interface Tables {
    sports: { id: Generated<number>; name: string };
    leagues: {
      id: Generated<number>;
      sport_id: number;
      kind: LeagueKind;
      format: string;
      format_name: string;
      title: string;
      type: string;
      date_start: string;
      date_end: string;
      /** JSON */
      settings: string;
      /** JSON */
      offer: string;
      /** Decides draws and coin flips, so it is secret while the season runs. */
      draw_seed: string;
      stopped_at: number | null;
      archived_at: number | null;
      /** The row stays, since the log and the ledger are never erased. No list or call shows it. */
      deleted_at: number | null;
      private: Generated<Flag>;
      pay_later: Generated<Flag>;
      /** Null where a superuser started it. */
      started_by: number | null;
      /** Rises with every change but the saving of a card. */
      version: Generated<number>;
      /** The last version that may have changed players, pairings or cards. */
      entries_version: Generated<number>;
      /** The last version that may have changed more than the play of followed games. */
      games_version: Generated<number>;
      /** See `SeasonFacts`. */
      bye_cards_counted_until: Generated<number>;
    };
    league_managers: { league_id: number; user_id: number };
    /** What was sealed until `deadline`, or until an earlier one, may have been shown. */
    reveals: {
      league_id: number;
      deadline: number;
      /** By the database's clock, the only one that all servers share. */
      recorded_at: number;
    };
  }
}
