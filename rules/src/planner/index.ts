export { anyTeamSheet } from './half';
export type { Half, WeekAhead } from './half';
export type { Plan } from './plan-half';
export * from './review-card';
export type { PlannedCard } from './write-cards';
