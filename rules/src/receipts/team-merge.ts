import type { Card, TeamPick } from '../card/card';

/** Two records turned out to be one team. */
export interface TeamMerge {
  /** The team that went. */
  from: number;
  into: number;
}

export function afterMerge(card: Card, { from, into }: TeamMerge): Card {
  const move = (pick: TeamPick): TeamPick => (pick.team === from ? { ...pick, team: into } : pick);
  return {
    ...card,
    picks: card.picks.map(move),
    defensive: card.defensive && move(card.defensive),
  };
}

export function holdsTeam({ picks, defensive }: Card, team: number): boolean {
  return [...picks, defensive].some((pick) => pick?.team === team);
}
