import { CONTRACT_VERSION, type RemoteProps } from '@drawsheet/contracts';
import { LeagueApp, type LeagueDefinition, prefetchPageAt } from '@drawsheet/player-app';
import type { ReactElement } from 'react';

const cfl: LeagueDefinition = {
  kind: 'cfl',
  wording: {
    noGames: 'No games are available for the current week at the moment.',
    changePicks: 'Change picks',
  },
  loadRuleBook: async () => (await import('./rule-book')).writeRuleBook,
};

prefetchPageAt(location.pathname);

export const contractVersion = CONTRACT_VERSION;

export function App(props: RemoteProps): ReactElement {
  return <LeagueApp definition={cfl} {...props} />;
}
