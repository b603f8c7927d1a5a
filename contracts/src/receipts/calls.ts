import type { CallTable } from '../call';

const read = { method: 'GET', access: 'member', inLeague: true } as const;

export const receiptCalls = {
  receipts: {
    ...read,
    path: '/{kind}/receipts/',
    summary: "Your receipts, and each locked week's digest",
  },
  publishedHashes: {
    ...read,
    path: '/{kind}/receipts/hashes/',
    paged: true,
    summary: "A locked week's cards: each one's hash, and the text that gives it",
  },
  exportSeason: {
    ...read,
    path: '/{kind}/exports/season/',
    costly: true,
    summary: 'The season as one file, for `drawsheet verify`',
  },
} as const satisfies CallTable;
