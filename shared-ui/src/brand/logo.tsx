import type { ReactElement } from 'react';
import styles from './logo.module.css';

/** The mark is a bracket: two players in, one out. */
export function Logo(): ReactElement {
  return (
    <span className={styles.logo}>
      <svg viewBox="0 0 32 32" aria-hidden>
        <rect width="32" height="32" rx="8" fill="var(--volt)" />
        <path
          d="M8.5 9.5H18l-2.4 13H6.1M16.8 16H26"
          fill="none"
          stroke="var(--on-volt)"
          strokeWidth="3.6"
        />
      </svg>
      Drawsheet
    </span>
  );
}
