import type { WeekStage } from '@drawsheet/rules';
import { FieldBanner } from '@drawsheet/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { STAGE_NAMES } from '../week/stage-names';
import { useWeek } from '../week/use-week';
import styles from './page.module.css';

interface PageProps {
  title: string;
  /** For a page about a week other than the current one. */
  stage?: WeekStage;
  /** A few words beside the week's stage. */
  facts?: ReactNode;
  children: ReactNode;
}

/** An inner page of the league, under its banner. */
export function Page({ title, stage, facts, children }: PageProps): ReactElement {
  const week = useWeek();
  return (
    <>
      <FieldBanner className={styles.banner}>
        <h1 className="display">{title}</h1>
        <p className={styles.facts}>
          {week && <strong>{STAGE_NAMES[stage ?? week.stage].toUpperCase()}</strong>}
          {facts}
        </p>
      </FieldBanner>
      {children}
    </>
  );
}
