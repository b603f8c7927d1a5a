import { pairs, players, SampleSeason } from '../testing/sample-season';
import { postseasonWarnings } from './play-postseason';
import { awardsOf } from './prizes';

/**
 * Conference 1 is players 1-10, in two divisions (1-5 and 6-10); 2 is 11-20, undivided; 3 is 21-28;
 * 4 is 29-31; 32 and 33 are independent. Each beats an outsider in six weeks, so that all are level
 * on 6-0 and the draw ranks them by id.
 */
function league() {
  const conferenceOf = (id) =>
    id > 31 ? null : 1 + [10, 20, 28].filter((last) => id > last).length;
  const roster = players(33, (id) => ({
    conference: conferenceOf(id),
    division: id <= 10 ? Math.ceil(id / 5) : null,
  }));
  const season = new SampleSeason('cfl', roster, { max_bowls: 3 });
  for (const week of [1, 2, 3, 4, 5, 6])
    for (const { id } of roster) season.beats(week, id, 100 + id);
  return season;
}
const seeded = (season) => season.postseason.brackets[0].seeds.map(({ player }) => player);
const awards = (season) =>
  awardsOf(season.season, season.postseason).map(({ name, player }) => `${name}: ${player}`);
const warnings = (season) => postseasonWarnings(season.season, season.postseason);

test('if it ended today, the better placed would be champions and take the first seeds', () => {
  const season = league();
  expect(seeded(season)).toEqual([1, 11, 21, 2, 3, 4, 5, 6]);
  const [{ seeds }] = season.postseason.brackets;
  expect(seeds[1].reason).toMatch(
    /^Conference champion, ranked 11th\. Rating, level with 32 others; then recorded draw, 11th of 33$/,
  );
  expect(seeds[3].reason).toMatch(/^At large, ranked 2nd/);
  expect(awards(season)).toEqual([]);
});

test('runs from the championship matches to a champion', () => {
  const season = league().endRegularSeason();
  const titles = season.pair();
  expect(titles).toMatchObject({
    name: 'Conference championship',
    week: 14,
    stage: 'championship',
    seeds: [],
    again: false,
  });
  expect(pairs(titles.add)).toBe('1-6 11-12');

  const quarterfinals = season.play(14, [12]).pair();
  expect(seeded(season)).toEqual([1, 12, 21, 2, 3, 4, 5, 6]);
  expect(quarterfinals).toMatchObject({ name: 'Quarterfinal', week: 15, stage: 'playoff' });
  expect(pairs(quarterfinals.add.slice(0, 4))).toBe('1-6 2-3 12-5 21-4');
  expect(pairs(quarterfinals.add.slice(4))).toBe('7-11 8-13 9-14');

  // Seed 8 wins and meets seed 4, with no reseeding. One bowl ends tied, and one in two forfeits.
  season
    .play(15, [6])
    .card(15, 8, 'WLLLLL', { tiebreaker: 46 })
    .card(15, 13, 'WLLLLL', { tiebreaker: 48 });
  for (const player of [9, 14]) season.facts.cards.get(15).delete(player);
  expect(pairs(season.pair().add)).toBe('2-6 12-21');
  expect(pairs(season.play(16, [6]).pair().add)).toBe('12-6');
  expect(season.play(17, [6]).step).toEqual({ action: 'finished', champion: 6 });
  expect(warnings(season)).toEqual([]);
  expect(awards(season)).toEqual([
    'Champion: 6',
    'Runner-up: 12',
    'Conference champion: 1',
    'Conference champion: 12',
    'Conference champion: 21',
    'Conference champion: 29',
    'Bowl 1: 7',
    'Bowl 2: 8',
    'Bowl 2: 13',
  ]);
  expect(awardsOf(season.season, season.postseason).at(-1)).toMatchObject({
    sharedBy: 2,
    withheld: null,
  });
});

test('a conference that reaches 10 after the playoff is paired plays no championship', () => {
  const season = league().endRegularSeason();
  season.pair();
  season.play(14, [12]).pair();
  season.play(15);
  for (const independent of season.facts.players.slice(31)) independent.conference = 3;
  expect(season.step).toMatchObject({ name: 'Semifinal', week: 16 });
  expect(season.postseason.titles.map(({ champion }) => champion)).toEqual([1, 12, 21, 29]);
});

test('nor does it in a league that had no championship week', () => {
  const season = new SampleSeason(
    'cfl',
    players(10, (id) => ({ conference: id < 10 ? 1 : null })),
  );
  expect(season.endRegularSeason().pair()).toMatchObject({ name: 'Quarterfinal', week: 15 });
  season.play(15);
  season.facts.players[9].conference = 1;
  expect(season.step).toMatchObject({ name: 'Semifinal', week: 16 });
});

test('nor does one that reaches 10 once the championship week has locked', () => {
  const season = league().endRegularSeason();
  season.pair();
  season.play(14, [12]);
  for (const independent of season.facts.players.slice(31)) independent.conference = 3;
  expect(season.step).toMatchObject({ name: 'Quarterfinal', week: 15 });
});

test('a conference that falls below 10 keeps the champion of a match that has locked', () => {
  const season = league().endRegularSeason();
  season.pair();
  season.facts.players[19].conference = null;
  expect(season.step).toMatchObject({ week: 14, add: [], remove: [expect.any(Number)] });
  season.play(14, [12]);
  expect(season.postseason.titles.map(({ champion }) => champion)).toEqual([1, 12, 21, 29]);
});

test('a bowl needs 6 wins, and a player who has left gets no place', () => {
  const season = league().decide(1, 107, 7);
  season.facts.players[0].suspended = true;
  season.facts.players[2].withdrawnFrom = 7;
  expect(season.postseason.titles[0].matchup).toMatchObject({ home: 2, road: 6 });
  expect(seeded(season)).toEqual([2, 11, 21, 4, 5, 6, 8, 9]);
  expect(pairs(season.postseason.bowls)).toBe('10-12 13-22 14-23');
});

test('only the four best-rated champions have automatic bids', () => {
  const season = new SampleSeason(
    'cfl',
    players(40, (id) => ({ conference: Math.ceil(id / 8) })),
  );
  expect(seeded(season)).toEqual([1, 9, 17, 25, 2, 3, 4, 5]);
  expect(season.endRegularSeason().step).toMatchObject({ week: 15 });
});

test('a correction pairs an unlocked round again, and only warns of a locked one', () => {
  const season = league().endRegularSeason();
  season.pair();
  season.play(14).pair();
  const again = season.decide(14, 12, 11).pair();
  expect(again.again).toBe(true);
  expect(pairs(again.add)).toBe('12-5 7-11');
  expect(again.remove).toHaveLength(2);
  expect(warnings(season)).toEqual([]);

  season.play(15).decide(1, 101, 1).decide(1, 107, 7);
  expect(seeded(season)).toEqual([1, 12, 21, 2, 3, 4, 5, 6]);
  expect(warnings(season).slice(0, 3)).toEqual([
    'The results now give other playoff seeds. The playoff has begun, so the seeds stay.',
    'The results now give another pairing in week 14 (Conference championship). That week has locked, so its pairings stay.',
    'The results now give another pairing in week 15 (Bowl 1). That week has locked, so its pairings stay.',
  ]);
  expect(pairs(season.pair().add)).toBe('1-2 12-21');
});

test('a title is not won until its match is', () => {
  const season = league().endRegularSeason();
  season.pair();
  expect(awards(season)).toEqual(['Conference champion: 21', 'Conference champion: 29']);
});
