import type { PostseasonRecord } from '@drawsheet/contracts';
import { Avatar, Badge, fullName, Panel } from '@drawsheet/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { useRuleset } from '../league/use-ruleset';
import { Pager, usePaging } from '../parts/pager';
import { FixtureCard } from './fixture-card';
import styles from './postseason.module.css';

const PAGE_SIZE = 18;

function Cards<Item>({
  items,
  card,
}: {
  items: Item[];
  card: (item: Item) => ReactNode;
}): ReactElement {
  const paging = usePaging(PAGE_SIZE);
  const { offset, limit } = paging.range;
  return (
    <>
      <ul className={styles.cards}>
        {items.slice(offset, offset + limit).map((item, index) => (
          <li key={offset + index}>{card(item)}</li>
        ))}
      </ul>
      <Pager paging={paging} total={items.length} />
    </>
  );
}

export function TitlesPanel({
  titles,
  projected,
}: Pick<PostseasonRecord, 'titles' | 'projected'>): ReactElement {
  return (
    <Panel title="Conference titles" aside={projected && <Badge>Projected</Badge>} flush>
      <Cards
        items={titles}
        card={({ conference, fixture, champion, reason }) => (
          <>
            <h3>{conference.name}</h3>
            {fixture ? (
              <FixtureCard fixture={{ ...fixture, name: 'Championship' }} />
            ) : (
              <p className={styles.holder}>
                <Avatar person={champion} size="small" /> {fullName(champion)}
              </p>
            )}
            <p className={styles.reason}>
              {fixture && `${fullName(champion)}: `}
              {reason}.
            </p>
          </>
        )}
      />
    </Panel>
  );
}

/** Nothing in a league whose rules have no bowls. */
export function BowlsPanel({ bowls }: Pick<PostseasonRecord, 'bowls'>): ReactElement | null {
  const rules = useRuleset()?.postseason;
  if (rules?.format !== 'national' || rules.maxBowls === 0) return null;
  const isProjected = bowls.some(({ match }) => !match);
  return (
    <Panel title="Bowls" aside={isProjected && <Badge>Projected</Badge>} flush>
      <p className={styles.note}>
        For players outside the playoffs who have {rules.bowlWins} wins.
        {bowls.length === 0 && ' No two of them, from different conferences, can be paired.'}
      </p>
      {bowls.length > 0 && (
        <Cards
          items={bowls}
          card={(bowl) => (
            <>
              <FixtureCard fixture={bowl} />
              <p className={styles.reason}>{bowl.reason}.</p>
            </>
          )}
        />
      )}
    </Panel>
  );
}
