export * from './match-outlook';
export type { Shares } from './shares';
export { wayInWords } from './way-in-words';
