import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';

declare module '../../platform/db/tables' {
  interface Tables {
    /** A row for each league that follows the site's fixtures. */
    followers: { league_id: number; since: number };
    /** What a league last took from a fixture. Where its game differs from that, a manager has ruled. */
    followed_fixtures: {
      league_id: number;
      fixture_id: number;
      /** Null once the game is deleted, or if none was made. */
      game_id: number | null;
      /** Zero has it taken afresh. */
      revision: number;
      /** The pair's ids. */
      teams: string;
      /** Null if it has followed since before there were fixtures, and taken nothing yet. */
      kickoff: number | null;
      /** The league's version that took it, where that changed nothing but play. */
      taken_in: Generated<number>;
      /** Its game was deleted for good, and no news brings it back. */
      declined: Generated<Flag>;
    };
  }
}

export type Link = Omit<Selectable<Tables['followed_fixtures']>, 'declined' | 'taken_in'>;
