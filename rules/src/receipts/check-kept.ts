import { weekState } from '../week/week';
import type { Instant } from '../week/week';
import { timeText } from './finding';
import type { Finding, Inquiry } from './finding';

export interface Receipt {
  week: number;
  player: number;
  savedAt: Instant;
  hash: string;
}

/** What a player holds outside the league's reach, and so shows a record that was rewritten whole. */
export interface Kept {
  /** The latest of each week. */
  receipts?: readonly Receipt[];
  /** Receipts, digests or hashes of seeds, with nothing to say which. */
  hashes?: readonly string[];
}

/** Every SHA-256 hash in a text, such as a whole mail. */
export function hashesIn(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/\b[\da-f]{64}\b/g))];
}

function checkReceipt({ file }: Inquiry, receipt: Receipt): Finding[] {
  const { week, player, savedAt, hash } = receipt;
  const stated = file.weeks.find(({ number }) => number === week);
  if (stated && weekState(stated, file.exportedAt) !== 'locked') return [];
  const seal = file.seals.find((each) => each.week === week);
  if (seal?.cards.some((each) => each.player === player && each.hash === hash)) return [];

  const yours = `Week ${week}: your receipt of ${timeText(savedAt)}`;
  const card = file.cards.find((each) => each.week === week && each.player === player);
  if (card && card.savedAt > savedAt) {
    const message = `${yours} was replaced by a save at ${timeText(card.savedAt)}. If you did not save then, on any device, your card was altered.`;
    return [{ about: 'note', message }];
  }
  return [{ about: 'kept', message: `${yours} is not the hash that was published for you.` }];
}

function meaningsOf({ file, playerName, matchName }: Inquiry): Map<string, string> {
  return new Map([
    [file.standingsSeed.seedHash, 'the hash of the seed of draws in the standings'],
    ...file.matches.map(
      (match) => [match.seedHash, `the hash of the seed of ${matchName(match)}`] as const,
    ),
    ...file.seals.flatMap(({ week, digest, cards }) => [
      [digest, `the digest of week ${week}`] as const,
      ...cards.map(
        ({ player, hash }) => [hash, `the week ${week} receipt of ${playerName(player)}`] as const,
      ),
    ]),
  ]);
}

const NO_DIGEST: Finding = {
  about: 'note',
  message:
    'Give the check a digest that you kept. Without one, a week that was rewritten with all its hashes can pass.',
};

export function checkKept(inquiry: Inquiry, { receipts = [], hashes = [] }: Kept): Finding[] {
  const meanings = meaningsOf(inquiry);
  return [
    ...receipts.flatMap((receipt) => checkReceipt(inquiry, receipt)),
    ...(inquiry.file.seals.some(({ digest }) => hashes.includes(digest)) ? [] : [NO_DIGEST]),
    ...hashes.map((hash): Finding => {
      const meaning = meanings.get(hash);
      const start = `${hash.slice(0, 12)}…`;
      if (meaning) return { about: 'note', message: `${start} is ${meaning}.` };
      const message = `${start} is nowhere in this season. Unless it is the receipt of a card that was saved again or has yet to lock, the record was rewritten.`;
      return { about: 'kept', message };
    }),
  ];
}
