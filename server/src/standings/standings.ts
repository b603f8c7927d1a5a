import type { Output, RankingRow } from '@drawsheet/contracts';
import { groupBy } from '@drawsheet/rules';
import { derived, totalsOf } from '../leagues/state/derived';
import { personOf } from '../matches/present-match';
import { ranked } from './ranked';

export const rankingRows = derived((league): Omit<RankingRow, 'rank'>[] =>
  [...totalsOf(league).values()].map((totals) => ({
    ...personOf(league, totals.player),
    user: totals.player,
    total_points: totals.points,
    total_wins: totals.wins,
    total_losses: totals.losses,
    division_wins: totals.divisionWins,
    division_losses: totals.divisionLosses,
  })),
);

export const standingsOf = derived((league): Output<'standings'> => {
  const byPoints = rankingRows(league).toSorted((a, b) => b.total_points - a.total_points);
  const groups = groupBy(byPoints, ({ user }) => {
    const player = league.players.get(user);
    return `${player?.conference ?? 0}/${player?.division ?? 0}`;
  });
  const members = (conference: number, division: number): RankingRow[] =>
    ranked(groups.get(`${conference}/${division}`) ?? [], (row) => row.total_wins);

  const conferences = [...league.conferences.values()].map(({ id, name }) => ({
    id,
    name,
    members: members(id, 0),
    divisions: [...league.divisions.values()]
      .filter((division) => division.conference_id === id)
      .map((division) => ({
        id: division.id,
        name: division.name,
        members: members(id, division.id),
      })),
  }));
  const independents = { id: 0, name: 'Independents', members: members(0, 0), divisions: [] };
  return independents.members.length > 0 ? [...conferences, independents] : conferences;
});
