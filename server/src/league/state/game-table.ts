import type { GameStatus, GameType } from '@drawsheet/rules';
import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';

export type ScoreSource = 'manager' | 'import' | 'feed';

declare module '../../platform/db/tables' {
  interface Tables {
    games: {
      id: Generated<number>;
      league_id: number;
      week_id: number;
      type: GameType | null;
      status: GameStatus;
      kickoff: number;
      time_unknown: Flag;
      was_postponed: Flag;
      home_team_id: number;
      away_team_id: number;
      home_score: number;
      away_score: number;
      /** `{ home, away }`, as JSON: each team's points by period. */
      line_score: string | null;
      /** Who last set the status or the scores. */
      score_source: ScoreSource | null;
      home_rank: number | null;
      away_rank: number | null;
      /** Positive favours the home team. */
      spread: number | null;
      /** Such as "Rose Bowl". */
      name: string | null;
    };
  }
}

export type GameRow = Selectable<Tables['games']>;

export type PlayColumn = 'status' | 'home_score' | 'away_score' | 'line_score' | 'score_source';
