import { groupBy } from '@drawsheet/rules';
import { CsvError, parse } from 'csv-parse/sync';
import { decodeText } from './decode-text';
import { MAX_COLUMNS, MAX_ROWS_WITH_HEADER, tooManyColumns, tooManyRows } from './limits';
import { Unreadable } from './unreadable';
import { toRows } from './worksheet';
import type { Worksheet } from './worksheet';

const DELIMITERS = { commas: ',', semicolons: ';', tabs: '\t', bars: '|' };
const SAMPLE_CHARACTERS = 20_000;

/** The right delimiter cuts the most lines into the same, large number of cells. */
function regularity(lines: string[], delimiter: string): number {
  const byWidth = groupBy(lines, (line) => line.split(delimiter).length - 1);
  return Math.max(0, ...[...byWidth].map(([cuts, alike]) => cuts * alike.length));
}

/** The first lines, less what is quoted. */
const sampleOf = (text: string): string[] =>
  text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/"[^"]*("|$)/g, '')
    .split('\n');

function findDelimiter(lines: string[]): [name: string, delimiter: string] {
  return Object.entries(DELIMITERS).reduce((best, next) =>
    regularity(lines, next[1]) > regularity(lines, best[1]) ? next : best,
  );
}

/** Counts without parsing, so that a huge file is refused at once. */
function refuseTooManyLines(text: string): void {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    if (++lines > MAX_ROWS_WITH_HEADER) throw tooManyRows();
  }
}

/** Spreadsheets often save thousands of bare separators below the data. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && ',;| \t\r\n'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export async function readDelimited(bytes: Uint8Array): Promise<Worksheet> {
  const text = withoutEmptyTail(await decodeText(bytes)).replace(/\r\n?/g, '\n');
  refuseTooManyLines(text);
  const sample = sampleOf(text);
  const [name, delimiter] = findDelimiter(sample);
  if (sample.some((line) => line.split(delimiter).slice(MAX_COLUMNS).join('').trim()))
    throw tooManyColumns();
  try {
    const grid = parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      ltrim: true,
    });
    return { format: `text with ${name}`, name: null, rows: toRows(grid) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw new Unreadable(`Row ${row} has a quotation mark (") that is not closed.`);
  }
}
