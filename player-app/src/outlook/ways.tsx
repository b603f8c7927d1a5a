import type { ReactElement } from 'react';
import type { Contenders, Outlook } from './contenders';
import styles from './outlook.module.css';
import { goalInWords } from './wording';

interface WaysProps {
  outlook: Outlook;
  contenders: Contenders;
}

/** Each player's shortest ways to win. */
export function Ways({ outlook, contenders }: WaysProps): ReactElement {
  return (
    <div className={styles.ways}>
      {contenders.map((player) => {
        const { ways, more_ways: more } = outlook[player.key];
        const goal = goalInWords(player, outlook[player.key]);
        return (
          <section key={player.key} aria-label={goal}>
            <h3>{goal}</h3>
            {ways.length > 0 && (
              <ul className={styles.list}>
                {ways.map(({ words }, at) => (
                  <li key={words}>
                    {at > 0 && <span className="muted">or </span>}
                    {words}
                  </li>
                ))}
                {more && <li className="muted">or in other ways, none shorter</li>}
              </ul>
            )}
          </section>
        );
      })}
    </div>
  );
}
