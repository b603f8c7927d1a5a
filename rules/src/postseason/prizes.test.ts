import { players, SampleSeason } from '../testing/sample-season';
import { awardsOf, isOfficial, refundsDue } from './prizes';

function played(kind, weeks) {
  const season = new SampleSeason(kind, players(4));
  for (let week = 1; week <= weeks; week++) season.beats(week, 1, 2);
  return season;
}
const stopped = (season) => {
  season.facts.stoppedAt = season.now;
  return season;
};

test('KFL is official after 6 weeks', () => {
  expect(isOfficial(played('kfl', 5).season)).toBe(false);
  expect(isOfficial(played('kfl', 6).beats(1, 3, 4).season)).toBe(true);
});

test('CFL is official once everyone has played 6, late entrants and dropouts aside', () => {
  expect(isOfficial(played('cfl', 6).beats(3, 3, 4).season)).toBe(true);
  const season = played('cfl', 6).beats(2, 3, 4);
  expect(isOfficial(season.season)).toBe(false);
  for (const player of season.facts.players.slice(2)) player.withdrawnFrom = 3;
  expect(isOfficial(season.season)).toBe(true);
});

test('stopped before then, all but the fined are refunded and nothing is paid', () => {
  const season = played('kfl', 5);
  season.facts.players[1].fined = true;
  expect(refundsDue(season.season)).toEqual([]);
  expect(refundsDue(stopped(season).season)).toEqual([1, 3, 4]);
  expect(awardsOf(season.season, season.postseason)).toMatchObject([
    { withheld: 'The season is not official' },
  ]);
});

test('stopped later, nobody is refunded and the leader wins, unpaid if fined', () => {
  const season = stopped(played('cfl', 6));
  expect(refundsDue(season.season)).toEqual([]);
  expect(awardsOf(season.season, season.postseason)).toMatchObject([
    { kind: 'leader', player: 1, withheld: null },
  ]);
  season.facts.players[0].fined = true;
  expect(awardsOf(season.season, season.postseason)[0].withheld).toBe(
    'The player was fined or suspended',
  );
});
