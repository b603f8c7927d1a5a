import { Unreadable } from './unreadable';

/** What spreadsheets save. Left to choose among all, a detector takes one accent for DOS Arabic. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export async function decodeText(bytes: Uint8Array): Promise<string> {
  // Their tables take megabytes, and most servers never read a file.
  const [{ chardet }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    // The only accent may be in the last row.
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  if (!encoding) {
    throw new Unreadable('This is not a table that can be read. Save it as CSV or xlsx.');
  }
  return iconv.decode(bytes, encoding);
}
