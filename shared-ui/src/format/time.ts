/** An ISO 8601 instant, or milliseconds since the epoch. */
type Instant = string | number;

const day = { weekday: 'short', month: 'short', day: 'numeric' } as const;
const clock = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;

/** Making a formatter costs far more than using one, and a sheet has a date for every game. */
const formatters = new Map<string, Intl.DateTimeFormat>();

function format(instant: Instant, options: Intl.DateTimeFormatOptions): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return String(date);
  // The offset is in the key because a phone can change zone while the page is open.
  const key = JSON.stringify([options, date.getTimezoneOffset()]);
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat('en-US', options);
  formatters.set(key, formatter);
  return formatter.format(date);
}

/** "Thu, Aug 24", in the reader's zone unless another is given. */
export const formatDay = (instant: Instant, timeZone?: string): string =>
  format(instant, { ...day, timeZone });

/** "Thu, Aug 24, 6:00 PM EDT", in the reader's zone unless another is given. */
export const formatDateTime = (instant: Instant, timeZone?: string): string =>
  format(instant, { ...day, ...clock, timeZone });

/** "Aug 24, 2023" for a `YYYY-MM-DD` date, which is the same day in every zone. */
export const formatDate = (date: string): string =>
  format(date, { dateStyle: 'medium', timeZone: 'UTC' });

/** "Aug 24 – Dec 2, 2023" for two `YYYY-MM-DD` dates. */
export const formatDateRange = (first: string, last: string): string =>
  new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
    new Date(first),
    new Date(last),
  );

/** The first formatter loads the browser's calendar data, which is slow. Call it while idle. */
export const prepareDates = (): void => void formatDateTime(0);
