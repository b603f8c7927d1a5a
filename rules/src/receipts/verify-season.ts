import { checkCards, checkMerges, checkSaveTimes } from './check-cards';
import { checkKept } from './check-kept';
import type { Kept } from './check-kept';
import { checkResults } from './check-results';
import { checkSeals } from './check-seals';
import { inquiryInto } from './finding';
import type { Finding } from './finding';
import type { Sha256 } from './hashed-text';
import type { SeasonExport } from './season-export';

export interface Verification {
  checked: { weeks: number; cards: number; results: number; draws: number };
  /** Causes come before their effects: an altered card before the result that it changes. */
  altered: Finding[];
  notes: string[];
}

/** Recomputes every hash and every result of a season, and names whatever differs. */
export function verifySeason(file: SeasonExport, sha256: Sha256, kept: Kept = {}): Verification {
  const inquiry = inquiryInto(file, sha256);
  const findings = [
    ...checkKept(inquiry, kept),
    ...[checkCards, checkMerges, checkSaveTimes, checkSeals, checkResults].flatMap((check) =>
      check(inquiry),
    ),
  ];
  return {
    checked: {
      weeks: file.seals.length,
      cards: file.cards.length,
      results: file.matches.filter(({ outcome }) => outcome.homeScore !== null).length,
      draws: file.matches.filter(({ seed }) => seed !== null).length,
    },
    altered: findings.filter(({ about }) => about !== 'note'),
    notes: findings.filter(({ about }) => about === 'note').map(({ message }) => message),
  };
}
