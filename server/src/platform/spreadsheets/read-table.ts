import { IMPORT_LIMITS } from '@drawsheet/contracts';
import { describeColumns } from './find-columns';
import type { Column, ColumnSign } from './find-columns';
import { findHeader } from './find-header';
import type { IsData } from './find-header';
import { tooManyBytes } from './limits';
import { readDelimited } from './read-delimited';
import { readWorkbook } from './read-workbook';
import { quoted, Unreadable } from './unreadable';
import type { Row, Worksheet } from './worksheet';

export interface Table {
  format: string;
  /** The tab that was read, and all that the workbook has. */
  tab: string | null;
  tabs: string[];
  /** Without a header, the first row. */
  headerRow: number;
  hasHeader: boolean;
  columns: Column[];
  rows: Row[];
}

const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

const blankHeader = (rows: Row[]): string[] =>
  Array<string>(rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)).fill('');

function chooseTab(tabs: Worksheet[], signs: ColumnSign[], name?: string): Worksheet | undefined {
  if (name === undefined) {
    const meanings = (tab: Worksheet): number => findHeader(tab.rows, signs).meanings;
    return tabs.toSorted((a, b) => meanings(b) - meanings(a))[0];
  }
  const named = tabs.find((tab) => tab.name === name);
  if (!named) throw new Unreadable(`The file has no tab named ${quoted(name)}.`);
  return named;
}

/** From the bytes of a CSV, TSV or xlsx file to the rows below its header. Given `isData`, it may have none. */
export async function readTable(
  bytes: Uint8Array,
  signs: ColumnSign[],
  tabName?: string,
  isData?: IsData,
): Promise<Table> {
  if (bytes.length > IMPORT_LIMITS.bytes) throw tooManyBytes();
  const tabs = isZip(bytes) ? await readWorkbook(bytes) : [await readDelimited(bytes)];
  const tab = chooseTab(tabs, signs, tabName);
  const { index, exists } = findHeader(tab?.rows ?? [], signs, isData);
  const [first, ...below] = tab?.rows.slice(index) ?? [];
  if (!tab || !first) throw new Unreadable('The file is empty.');
  const repeatsHeader = ({ cells }: Row): boolean =>
    first.cells.every((name, position) => name === (cells[position] ?? ''));
  const rows = exists ? below.filter((row) => !repeatsHeader(row)) : [first, ...below];
  if (rows.length === 0) {
    throw new Unreadable(`The file has no rows below its header in row ${first.number}.`);
  }
  return {
    format: tab.format,
    tab: tab.name,
    tabs: tabs.flatMap(({ name }) => name ?? []),
    headerRow: first.number,
    hasHeader: exists,
    columns: describeColumns(exists ? first.cells : blankHeader(rows), rows),
    rows,
  };
}
