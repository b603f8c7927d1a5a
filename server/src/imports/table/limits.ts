import { IMPORT_LIMITS } from '@drawsheet/contracts';
import { TooLarge } from './unreadable';

/** How far down the header may stand, below titles and export details. */
export const HEADER_SEARCH_ROWS = 30;

/** A file with more rows than this is over the limit wherever its header stands. */
export const MAX_ROWS_WITH_HEADER = IMPORT_LIMITS.rows + HEADER_SEARCH_ROWS;

export const MAX_COLUMNS = 256;

const tooLarge = (size: string): TooLarge =>
  new TooLarge(`The file has more than ${size}. Split it, or delete what you do not need.`);

const megabytes = `${IMPORT_LIMITS.bytes / 2 ** 20} MB`;

export const tooManyBytes = (): TooLarge => tooLarge(megabytes);
export const tooManyBytesUnpacked = (): TooLarge => tooLarge(`${megabytes} once unpacked`);
export const tooManyRows = (): TooLarge =>
  tooLarge(`${IMPORT_LIMITS.rows.toLocaleString('en-US')} rows`);
export const tooManyColumns = (): TooLarge => tooLarge(`${MAX_COLUMNS} columns`);
