import { feedDayOf, scoreboardEvent } from '@drawsheet/server/testing/feed';
import { groupBy } from '@drawsheet/rules';
import { eastern, rowsOf } from './schedule-files';

interface Side {
  name: string;
  score: number;
  rank?: number;
}

export interface RealGame {
  kickoff: number;
  away: Side;
  home: Side;
  spread?: number;
}

const GAME_LENGTH = 3.5 * 3_600_000;

export const nfl2023 = (): RealGame[] =>
  rowsOf('nflverse_2023.csv').map((cells) => {
    const side = (at: number) => ({
      name: cells[at].replace(/^LA$/, 'LAR'),
      score: Number(cells[at + 1]),
    });
    const kickoff = Date.parse(eastern(cells[4], cells[6]));
    return { kickoff, away: side(7), home: side(9), spread: Number(cells[26]) };
  });

export const college2021 = (): RealGame[] =>
  rowsOf('sportsref_cfb_2021.csv').map(([, , date, time, , winner, won, site, loser, lost]) => {
    const side = (written: string, score: string) => {
      const [, rank, name] = /^(?:\((\d+)\)\s)?(.*)$/.exec(written);
      return { name, score: Number(score), rank: rank ? Number(rank) : undefined };
    };
    const sides = [side(winner, won), side(loser, lost)];
    const [away, home] = site === '@' ? sides : sides.toReversed();
    return { kickoff: Date.parse(eastern(date, time || '12:00 PM')), away, home };
  });

/** The files have no quarter scores, so the touchdowns are dealt out in turn and the rest comes last. */
function quartersOf(score: number) {
  const touchdowns = Math.floor(score / 7);
  const [first, second, third] = [0, 1, 2].map(
    (quarter) => 7 * Math.ceil((touchdowns - quarter) / 4),
  );
  return [first, second, third, score - first - second - third].map(Math.abs);
}

function eventAt(now: number, { kickoff, away, home, spread }: RealGame, id: number) {
  const isOver = now >= kickoff + GAME_LENGTH;
  const begun = Math.max(0, Math.ceil((4 * (now - kickoff)) / GAME_LENGTH));
  const sideOf = (side: Side) => {
    const periods = quartersOf(side.score).slice(0, begun);
    return { ...side, periods, score: periods.reduce((sum, points) => sum + points, 0) };
  };
  const status = isOver ? 'FINAL' : begun > 0 ? 'IN_PROGRESS' : 'SCHEDULED';
  const date = new Date(kickoff).toISOString();
  return scoreboardEvent({
    id,
    date,
    timeValid: true,
    status,
    spread,
    away: sideOf(away),
    home: sideOf(home),
  });
}

/** A day's scoreboard as it stood by the clock: no result is known before it was played. */
export function replayOf(games: RealGame[], clock: () => number) {
  const byDay = groupBy(games.entries(), ([, { kickoff }]) => feedDayOf(kickoff));
  return (day: string) => (byDay.get(day) ?? []).map(([id, game]) => eventAt(clock(), game, id));
}
