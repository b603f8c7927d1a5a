import { KINDS, rulesetOf } from '../league/registry';
import { planPostseasonWeek } from './plan-week';

test.each([
  ['cfl', 14, 13, '2023-11-26', '2023-11-27T09:00', '2023-11-27 2023-12-03 2023-11-30T18:00'],
  ['cfl', 15, 14, '2023-12-03', '2023-12-04T09:00', '2023-12-04 2023-12-23 2023-12-16T11:00'],
  ['cfl', 16, 15, '2023-12-23', '2023-12-24T09:00', '2023-12-24 2023-12-29 2023-12-26T11:00'],
  ['cfl', 17, 16, '2023-12-29', '2023-12-30T01:00', '2023-12-30 2024-01-01 2023-12-30T11:00'],
  ['cfl', 17, 16, '2023-12-29', '2023-12-30T11:00', '2024-01-01 2024-01-07 2024-01-04T18:00'],
  ['cfl', 15, 14, '2023-12-24', '2023-12-25T09:00', '2023-12-25 2023-12-31 2023-12-28T18:00'],
  ['cfl', 15, 13, '2024-05-05', '2024-05-06T09:00', '2024-05-13 2024-05-19 2024-05-16T18:00'],
  ['kfl', 13, 12, '2023-11-27', '2023-11-28T09:00', '2023-11-28 2023-12-04 2023-11-30T19:00'],
  ['kfl', 13, 12, '2024-11-25', '2024-11-26T09:00', '2024-11-26 2024-12-02 2024-11-28T12:00'],
  ['kfl', 17, 15, '2023-12-18', '2023-12-19T09:00', '2023-12-26 2024-01-01 2023-12-28T19:00'],
  ['kfl', 13, 12, '2023-11-27', '2023-12-08T09:00', '2023-12-12 2023-12-18 2023-12-14T19:00'],
])(
  '%s week %i, after week %i ended on %s, planned at %s',
  (kind, number, previous, lastDay, wallClock, expected) => {
    const ruleset = rulesetOf(kind);
    const lastRegularWeek = ruleset.calendar.regularWeeks;
    const wanted = { number, lastRegularWeek, previous: { number: previous, lastDay }, wallClock };
    const week = planPostseasonWeek(ruleset, KINDS[kind].defaultSettings, wanted);
    expect(`${week.firstDay} ${week.lastDay} ${week.deadline}`).toBe(expected);
  },
);
