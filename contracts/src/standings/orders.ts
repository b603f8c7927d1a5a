export const RANKING_ORDERS = [
  'total_points',
  'total_wins',
  'total_losses',
  'division_wins',
  'division_losses',
] as const;

export type RankingOrder = (typeof RANKING_ORDERS)[number];
