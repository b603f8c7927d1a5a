import { readFile } from 'node:fs/promises';
import { schemas } from '@drawsheet/contracts/schemas';
import { hashesIn, SEASON_FORMAT, verifySeason } from '@drawsheet/rules';
import type { SeasonExport, Verification } from '@drawsheet/rules';
import { Command, InvalidArgumentError } from 'commander';
import { decodeText } from '../imports/table/decode-text';
import { Refusal } from '../refusal';
import { sha256 } from '../secrets';
import { count } from '../text';
import { iso } from '../time';

/** Apart from 1, which says that the check could not be made. */
const EXIT_ALTERED = 2;

/** The file is a stranger's text, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

async function readExport(path: string): Promise<SeasonExport> {
  const refuse = (why: string): never => {
    throw new Refusal(400, 'unreadable', `${path} ${why}`);
  };
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) =>
    refuse(code === 'ENOENT' ? 'does not exist.' : `cannot be read (${code}).`),
  );
  let json: unknown;
  try {
    // Notepad and PowerShell save it again with a byte-order mark, or as UTF-16.
    json = JSON.parse(decodeText(bytes).text);
  } catch (error) {
    const cause = error instanceof SyntaxError ? ` (${printable(error.message)})` : '';
    refuse(`is not JSON${cause}. Download the season again from the league's Receipts page.`);
  }
  const { data, error } = schemas.exportSeason.response.safeParse(json);
  const [issue] = error?.issues ?? [];
  const where = issue?.path.join('.') || 'the top';
  return data ?? refuse(`is not a ${SEASON_FORMAT} file. At ${where}: ${issue?.message}.`);
}

function addHashes(text: string, earlier: string[] = []): string[] {
  const hashes = hashesIn(text);
  if (hashes.length === 0) throw new InvalidArgumentError('A hash has 64 hexadecimal digits.');
  return [...earlier, ...hashes];
}

function reportLines(file: SeasonExport, { checked, altered, notes }: Verification): string[] {
  const counts = [
    count(checked.weeks, 'digest'),
    count(checked.cards, 'card'),
    count(checked.results, 'result'),
  ];
  return [
    `${file.league.title}, exported ${iso(file.exportedAt)}`,
    `Checked ${counts.join(', ')} and ${count(checked.draws, 'match', 'matches')} decided by chance.`,
    ...notes.map((note) => `Note: ${note}`),
    ...altered.map(({ message }) => `ALTERED: ${message}`),
    altered.length > 0 ? `${count(altered.length, 'check')} failed.` : 'Everything matches.',
  ];
}

export const verifyCommand = new Command('verify')
  .description("recompute a season's hashes and results, offline, and name anything altered")
  .argument('<file>', "the season export, from the league's Receipts page")
  .option('--hash <hash>', 'a mailed digest or kept receipt to look for (repeatable)', addHashes)
  .action(async (path: string, { hash: hashes }: { hash?: string[] }) => {
    const file = await readExport(path);
    const verification = verifySeason(file, sha256, { hashes });
    for (const line of reportLines(file, verification)) console.log(printable(line));
    if (verification.altered.length > 0) process.exitCode = EXIT_ALTERED;
  });
