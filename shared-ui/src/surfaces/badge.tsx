import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './tones.module.css';

export type Tone = 'neutral' | 'success' | 'warning' | 'danger';

interface BadgeProps {
  /** `live` has a dot; `volt` is the one thing on a page that asks for attention. */
  tone?: Tone | 'live' | 'volt';
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: BadgeProps): ReactElement {
  return (
    <span className={clsx(styles.badge, styles[tone])}>
      {Icon && <Icon size={12} strokeWidth={3} aria-hidden />}
      {children}
    </span>
  );
}
