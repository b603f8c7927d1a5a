import type { CsvCell } from '../../platform/spreadsheets/csv';
import { presentStanding, standingsOf } from '../standings/standings';
import { inWords } from '../state/in-words';
import type { Pool } from '../state/pool';

const IDS = ['entry', 'user', 'name', 'rank'];

const isCell = (value: unknown): boolean => value === null || typeof value !== 'object';

/** `max_points` gives "Max points". */
const heading = (field: string): string =>
  field.charAt(0).toUpperCase() + field.slice(1).replaceAll('_', ' ');

const cellOf = (value: unknown): CsvCell =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value as CsvCell);

/** With a column for each plain field that the format gives a standing. */
export function standingsTable(pool: Pool): CsvCell[][] {
  const rows = standingsOf(pool).map((standing) => presentStanding(pool, standing));
  const fields = Object.keys(rows[0] ?? {}).filter(
    (field) => !IDS.includes(field) && rows.every((row) => isCell(row[field])),
  );
  return [
    ['Rank', 'Entry', ...fields.map(heading)],
    ...rows.map((row) => [row.rank, row.name, ...fields.map((field) => cellOf(row[field]))]),
  ];
}

export function* picksTable(pool: Pool): Generator<CsvCell[]> {
  yield ['Round', 'Entry', 'For', 'Pick', 'Value'];
  for (const [round, sheets] of pool.picks)
    for (const { id, name } of pool.entries.values())
      for (const { subject, pick, value } of inWords(pool, round, sheets.get(id)))
        yield [round, name, subject, pick, value];
}
