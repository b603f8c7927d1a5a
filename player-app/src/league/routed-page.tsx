import { rulesetOf } from '@drawsheet/rules';
import { QueryState } from '@drawsheet/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { PageNotFound } from '../frame/page-not-found';
import { useLeague } from './league-context';
import type { LeaguePage } from './pages';

/** A page, or "not found" in a league whose rules have no use for it. */
export function RoutedPage({ page: { Page, existsIn } }: { page: LeaguePage }): ReactElement {
  const { queries } = useLeague();
  const league = useQuery({ ...queries.league, enabled: existsIn !== undefined });
  if (!existsIn) return <Page />;
  return (
    <QueryState query={league}>
      {({ kind, settings }) => (existsIn(rulesetOf(kind, settings)) ? <Page /> : <PageNotFound />)}
    </QueryState>
  );
}
