import { KINDS } from '@drawsheet/rules';
import type { LeagueKind } from '@drawsheet/rules';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { Choice } from '../forms/choice';
import { NotFound } from '../frame/not-found';
import type { LeaguePage } from '../frame/page';
import { PageHeading } from '../layout/page-heading';
import { Loaded } from '../requests/loaded';
import { useSeasons } from '../seasons/use-seasons';
import { FirstSeasonGuide } from '../set-up/set-up-guide';
import styles from './league.module.css';
import { LeagueProvider } from './league-provider';
import { LeagueTabs } from './league-tabs';
import { useChosenLeague } from './use-chosen-league';

interface Props {
  kind: LeagueKind;
  basePath: string;
  pages: LeaguePage[];
}

/** The pages of one kind of league, for the season that the address names. */
export function LeagueArea({ kind, basePath, pages }: Props): ReactNode {
  const seasons = useSeasons(kind);
  const [chosenId, choose] = useChosenLeague();
  const { search } = useLocation();
  const { label } = KINDS[kind];
  const chosen = seasons.data?.find((season) => season.league === chosenId);

  const switcher = !!seasons.data?.length && (
    <Choice
      aria-label="Switch league"
      className={styles.switcher}
      value={chosen?.league}
      options={seasons.data.map((season) => ({ value: season.league, label: season.title }))}
      onChange={choose}
    />
  );

  return (
    <>
      <PageHeading title={chosen ? `${label} - ${chosen.year}` : label} actions={switcher} />
      <Loaded query={seasons} what="the seasons">
        {([usual]) => {
          if (!usual) return <FirstSeasonGuide kind={kind} />;
          // Named in the address, the league cannot change under the manager as dates pass.
          if (!chosenId) {
            const params = new URLSearchParams(search);
            params.set('league', String(usual.league));
            return <Navigate to={{ search: String(params) }} replace />;
          }
          if (!chosen) {
            return <Alert type="warning" title={`There is no such ${label} league. Choose one.`} />;
          }
          return (
            <LeagueProvider key={chosenId} kind={kind} id={chosenId}>
              <LeagueTabs basePath={basePath} pages={pages} />
              <Routes>
                {pages.map(({ path, View }) => (
                  <Route key={path} path={path} element={<View />} />
                ))}
                <Route path="*" element={<NotFound home={basePath + search} />} />
              </Routes>
            </LeagueProvider>
          );
        }}
      </Loaded>
    </>
  );
}
