export { hashesIn } from './check-kept';
export type { Kept, Receipt } from './check-kept';
export { exportSeason } from './export-season';
export { cardText, weekText } from './hashed-text';
export type { WeekHashes } from './hashed-text';
export * from './season-export';
export { drawFromSeed, matchSeedName, seedNameOf, STANDINGS_SEED } from './seeded-draw';
export * from './team-merge';
export * from './verify-season';
