import { formatMoney } from './money';
import { shortName } from './names';
import { formatDate, formatDateTime } from './time';

test.each([
  [shortName({ first_name: ' Mary Ann', last_name: 'Lopez Ruiz' }), 'Mary L'],
  [shortName({ first_name: 'Ken', last_name: '𠮷田' }), 'Ken 𠮷'],
  [formatMoney(60_100), '$601.00'],
  [formatDate('2023-01-01'), 'Jan 1, 2023'],
  [formatDateTime('2026-10-29T22:00:00Z', 'America/New_York'), 'Thu, Oct 29, 6:00 PM EDT'],
  [formatDateTime('2026-11-05T23:00:00Z', 'America/New_York'), 'Thu, Nov 5, 6:00 PM EST'],
])('%s', (written, expected) => {
  expect(written.replace(/\s/g, ' ')).toBe(expected);
});
