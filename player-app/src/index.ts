export type { LeagueDefinition } from './league/definition';
export { LeagueApp } from './league/league-app';
export { prefetchPageAt } from './league/pages';
export * from './rule-book/common-rules';
export * from './rule-book/phrases';
export type * from './rule-book/rule-book';
