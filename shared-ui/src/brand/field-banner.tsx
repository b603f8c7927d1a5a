import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import styles from './field-banner.module.css';

/** A floodlit field with yard lines: the ground of heroes and page banners. */
export function FieldBanner({ className, ...rest }: ComponentProps<'div'>): ReactElement {
  return <div className={clsx('turf', styles.field, className)} {...rest} />;
}
