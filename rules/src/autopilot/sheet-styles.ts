import type { LeagueKind } from '../league/kind';
import type { GameType } from '../week/game';

/** What a kind's usual sheet looks like, beyond what its rules demand. */
export interface SheetStyle {
  /** The most games on it. */
  size: number;
  ordinaryType: GameType;
  /** Outside the playoffs, the Tiebreaker game is this day's last. 1 is Monday, 7 is Sunday. */
  tiebreakerWeekday: number;
}

export const SHEET_STYLES: Record<LeagueKind, SheetStyle> = {
  cfl: { size: 20, ordinaryType: 'Wildcard', tiebreakerWeekday: 6 },
  // Every game, since players need teams that they have not yet used.
  kfl: { size: Infinity, ordinaryType: 'Open', tiebreakerWeekday: 1 },
};
