import type { LeagueKind } from '../league/kind';

/** What differs between the two leagues' schedules. */
export interface ScheduleRules {
  /** The last of the regular weeks, in which named rivals meet. */
  lastWeek: number;
  /** Half at home, half on the road. The weeks left over are byes. */
  matches: number;
  /** How many members of any one other conference a player may meet. */
  perOtherConference: number;
  /**
   * `strict`: a division, or a conference without divisions, plays a full round robin, and
   * divisions must be balanced. `opening`: divisions of any size open the season among themselves.
   */
  roundRobin: 'strict' | 'opening';
  /** The playoffs have room for no more. */
  maxConferences: number;
}

export const SCHEDULE_RULES: Record<LeagueKind, ScheduleRules> = {
  cfl: {
    lastWeek: 13,
    matches: 12,
    perOtherConference: 2,
    roundRobin: 'strict',
    maxConferences: Infinity,
  },
  kfl: {
    lastWeek: 12,
    matches: 12,
    perOtherConference: Infinity,
    roundRobin: 'opening',
    maxConferences: 4,
  },
};
