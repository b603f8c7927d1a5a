import clsx from 'clsx';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import styles from './panel.module.css';

const SHADOW_AFTER_PX = 24;

interface PanelProps {
  title?: ReactNode;
  /** Stands at the end of the title row: a badge, a link or a button. */
  aside?: ReactNode;
  /** No padding, for lists and tables that run from edge to edge. */
  flush?: boolean;
  /** The body scrolls under the title when the page limits the panel's height. */
  scrolls?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({
  title,
  aside,
  flush,
  scrolls,
  className,
  children,
}: PanelProps): ReactElement {
  const titleId = useId();
  const [scrolled, setScrolled] = useState(false);
  return (
    <section
      aria-labelledby={title ? titleId : undefined}
      className={clsx(styles.panel, className)}
    >
      {title && (
        <header className={clsx(styles.header, scrolled && styles.shadow)}>
          <h2 id={titleId}>{title}</h2>
          {aside}
        </header>
      )}
      <div
        className={clsx(styles.body, !flush && styles.padded, scrolls && styles.scrolls)}
        tabIndex={scrolls ? 0 : undefined}
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop >= SHADOW_AFTER_PX)}
      >
        {children}
      </div>
    </section>
  );
}
