import { readFile } from 'node:fs/promises';
import { hashesIn } from '@drawsheet/rules';
import type { Findings } from '@drawsheet/rules';
import { Command, InvalidArgumentError } from 'commander';
import { Refusal } from '../../platform/refusal';
import { decodeText } from '../../platform/spreadsheets/decode-text';
import { count } from '../../platform/text';
import { iso } from '../../platform/time';
import { verifyFile } from './verify-file';
import type { Report } from './verify-file';

const EXIT_UNCHECKED = 1;
const EXIT_FAILED = 2;

/** The file is a stranger's text, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function refuse(path: string, why: string): never {
  throw new Refusal(400, 'unreadable', `${path} ${why}`);
}

function readBytes(path: string): Promise<Buffer> {
  return readFile(path).catch(({ code }: NodeJS.ErrnoException) =>
    refuse(path, code === 'ENOENT' ? 'does not exist.' : `cannot be read (${code}).`),
  );
}

async function readJson(path: string): Promise<unknown> {
  const bytes = await readBytes(path);
  try {
    // Notepad and PowerShell save it again with a byte-order mark, or as UTF-16.
    return JSON.parse(await decodeText(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? ` (${printable(error.message)})` : '';
    refuse(path, `is not JSON${cause}. Download the season again from the league's Receipts page.`);
  }
}

async function readCopy(path: string): Promise<string> {
  const text = await decodeText(await readBytes(path));
  return hashesIn(text).length > 0 ? text : refuse(path, 'holds no receipt or digest.');
}

const add = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function addHash(text: string, earlier?: string[]): string[] {
  if (hashesIn(text).length === 0)
    throw new InvalidArgumentError('A hash has 64 hexadecimal digits.');
  return add(text, earlier);
}

function conclusion({ altered, doubts }: Findings): string {
  if (altered.length > 0) return `${count(altered.length, 'check')} failed.`;
  if (doubts.length > 0)
    return 'The file agrees with itself, but not all that you gave could be checked.';
  return 'Everything matches.';
}

function reportLines({ title, exportedAt, checked, publicKey, findings }: Report): string[] {
  const { altered, doubts, replaced, notes } = findings;
  return [
    `${title}, exported ${iso(exportedAt)}`,
    `Checked ${checked.slice(0, -1).join(', ')} and ${checked.at(-1)}.`,
    ...(publicKey ? [`Public key: ${publicKey}`] : []),
    ...[...replaced, ...notes].map((note) => `Note: ${note}`),
    ...doubts.map(({ message }) => `Not checked: ${message}`),
    ...altered.map(({ message }) => `ALTERED: ${message}`),
    conclusion(findings),
  ];
}

/** Scripts look for a digest by its bare hash, and must fail as loudly if it has gone. */
function exitCodeOf({ altered, doubts }: Findings): number {
  if (altered.length > 0 || doubts.some(({ about }) => about === 'unknown')) return EXIT_FAILED;
  return doubts.length > 0 ? EXIT_UNCHECKED : 0;
}

export const verifyCommand = new Command('verify')
  .description("recompute a season's hashes and results, offline, and name anything altered")
  .argument('<file>', 'the season export, from the Receipts page of a league or a pool')
  .option('--kept <file>', 'a copy of receipts, a mail or a signed line (repeatable)', add)
  .option('--hash <hash>', 'a mailed digest or kept receipt to look for (repeatable)', addHash)
  .action(async (path: string, { kept = [], hash = [] }: { kept?: string[]; hash?: string[] }) => {
    const json = await readJson(path);
    const texts = [...(await Promise.all(kept.map(readCopy))), ...hash];
    const report = verifyFile(json, texts.join('\n'), (why) => refuse(path, printable(why)));
    for (const line of reportLines(report)) console.log(printable(line));
    process.exitCode = exitCodeOf(report.findings);
  });
