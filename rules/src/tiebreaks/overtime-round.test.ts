import { SampleSeason } from '../testing/sample-season';
import { mayNeedOvertimeRound, usualOvertimeDeadline } from './overtime-round';

const may = (season) => mayNeedOvertimeRound(season.facts.ruleset, season.last);

test.each([
  ['3-0, and both hold the same team in the last game', 'LLLLLLWLL', 'LLLLLLWLL', [7], false],
  ['3-0 with 2 and 2 to play for', 'LLLLLLLLL', 'LLLLLLLWW', [8, 9], false],
  ['3-3, if the last game is tied', 'LLLLLLLLW', 'LLLLLLWLL', [9], true],
  ['5-3, if the road side takes the last game', 'LLLLLLLWL', 'LLLLLLWLW', [9], true],
  ['70-67, and two perfect cards end 72-72', 'WWWWWWWWW', 'WWWWWWWWW', [9], true],
  ['68-67: the perfect bonus takes the road side past', 'WWWWWWWLW', 'WWWWWWWWW', [9], false],
  ['level and finished', 'LLLLLLLLL', 'LLLLLLWLL', [], true],
  ['decided', 'LLLLLLLLL', 'LLLLLLLLL', [], false],
])('%s', (_, home, road, pending, expected) => {
  const season = new SampleSeason('kfl').match(1, 1, 2).card(1, 1, home).card(1, 2, road);
  for (const game of pending) season.game(1, game, { status: 'scheduled' });
  expect(may(season)).toBe(expected);
});

test('a game that only the home side holds leaves the road card perfect', () => {
  const season = new SampleSeason('kfl')
    .match(1, 1, 2)
    .card(1, 1, 'WWWWWWWWW')
    .card(1, 2, 'WWWWWWWWW');
  season.facts.cards.get(1).get(1).picks[8] = { game: 110, team: 20 };
  expect(may(season.game(1, 9, { status: 'live' }).game(1, 10, { status: 'live' }))).toBe(true);
});

test('a forfeit, a bowl and an unlocked match need none', () => {
  const forfeit = new SampleSeason('kfl')
    .match(1, 1, 2)
    .card(1, 2, 'LLLLLLLLL')
    .game(1, 9, { status: 'live' });
  expect(may(forfeit)).toBe(false);
  const bowl = new SampleSeason('cfl')
    .match(1, 1, 2, 'bowl')
    .card(1, 1, 'LLLLLL')
    .card(1, 2, 'LLLLLL');
  expect(may(bowl.game(1, 6, { status: 'live' }))).toBe(false);
  bowl.now = 0;
  expect(may(bowl)).toBe(false);
});

test.each([
  ['2023-09-10T23:00', '2023-09-11T17:00'],
  ['2023-09-11T16:59', '2023-09-11T17:00'],
  ['2023-09-11T17:00', '2023-09-18T17:00'],
])('a round opened at %s is usually due at %s', (opened, due) => {
  expect(usualOvertimeDeadline(opened)).toBe(due);
});
