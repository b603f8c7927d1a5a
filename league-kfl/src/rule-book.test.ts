import { rulesetOf, withDefaults } from '@drawsheet/rules';
import { writeRuleBook } from './rule-book';

function book(changes = {}) {
  const settings = withDefaults('kfl', changes);
  return JSON.stringify(
    writeRuleBook({ settings, ruleset: rulesetOf('kfl', settings), offer: null }),
  ).replace(/\s/g, ' ');
}

test.each([
  'worth 17, 14 and 10 points',
  'worth 8, 7, 6, 3, 2 and 2',
  'from Tuesday to Monday',
  'Thursday at 7:00 PM Eastern Time',
  'In Thanksgiving week they are due at 12:00 PM',
  'weeks 1 to 6 and weeks 7 to 12',
  'once a week and 4 times in each half',
  'An exact guess adds 6',
])('it says "%s"', (words) => {
  expect(book()).toContain(words);
});

test('a league without the limit on teams has no rules about it', () => {
  expect(book({ team_reuse: false })).not.toMatch(/Used Teams|Flex Picks/);
});
