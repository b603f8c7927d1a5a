import { rulesetOf, withDefaults } from '@drawsheet/rules';
import { writeRuleBook } from './rule-book';

function book(changes = {}, offer = null) {
  const settings = withDefaults('cfl', changes);
  return JSON.stringify(
    writeRuleBook({ settings, ruleset: rulesetOf('cfl', settings), offer }),
  ).replace(/\s/g, ' ');
}

test.each([
  [{}, '16, 13, 10, 7, 4, 3 and 2 points: 55 in all'],
  [{}, 'Thursday at 6:00 PM Eastern Time'],
  [{}, 'from Monday to Sunday'],
  [{}, 'An exact guess adds 7'],
  [{}, 'A win adds 60 and a loss takes away 40'],
  [{}, 'earns 7 points, one that is off by 1 earns 3 and one that is off by 2 earns 2.'],
  [{}, 'A conference of 10 or more plays a championship match in week 14'],
  [{}, 'It cannot come from a game on your own card'],
  [{ fifth_slot_points: 6 }, '16, 13, 10, 7, 6, 3 and 2 points: 57 in all'],
  [{ defend_own_games: true }, 'It may come from a game on your own card'],
  [
    { deadline_weekday: 5, deadline_time: '09:30', time_zone: 'America/Denver' },
    'Friday at 9:30 AM Mountain Time',
  ],
  [{ decision_date: '08-01' }, 'by August 1'],
  [{ max_bowls: 4 }, 'up to 4 bowls'],
])('with the settings %j it says "%s"', (settings, words) => {
  expect(book(settings)).toContain(words);
});

test('it quotes the league’s own prices and prizes', () => {
  const text = book({}, { conference_cents: 3000, independent_cents: 1250, prizes: 'A cup\n' });
  expect(text).toContain('$30.00 for the season in a conference, or $12.50 as an independent');
  expect(text).toContain('["A cup"]');
});
