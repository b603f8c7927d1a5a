import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Tone } from './badge';
import styles from './tones.module.css';

const icons = { neutral: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone?: Tone;
  title?: string;
  /** Buttons that deal with it. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A message in the page. Screen readers interrupt for `danger` and mention the others politely. */
export function Notice({ tone = 'neutral', title, actions, children }: NoticeProps): ReactElement {
  const Icon = icons[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx(styles.notice, styles[tone])}
    >
      <Icon size={18} aria-hidden />
      <div className={styles.words}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
    </div>
  );
}
