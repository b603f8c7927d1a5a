import clsx from 'clsx';
import { CloudOff, type LucideIcon, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../buttons/button';
import styles from './empty.module.css';

interface EmptyProps {
  icon?: LucideIcon;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, children }: EmptyProps): ReactElement {
  return (
    <div className={styles.state}>
      {Icon && <Icon size={48} className={styles.icon} aria-hidden />}
      {title && <strong>{title}</strong>}
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

interface FailedProps {
  title?: string;
  /** Its message is shown, so it should be one written for people. */
  error: Error | null;
  onRetry: () => unknown;
}

export function Failed({ title = 'This did not load', error, onRetry }: FailedProps): ReactElement {
  return (
    <div role="alert" className={styles.state}>
      <CloudOff size={48} className={clsx(styles.icon, styles.failed)} aria-hidden />
      <strong>{title}</strong>
      <p>{error?.message || 'Check your connection and try again.'}</p>
      <Button variant="secondary" icon={RotateCw} onClick={() => void onRetry()}>
        Try again
      </Button>
    </div>
  );
}
