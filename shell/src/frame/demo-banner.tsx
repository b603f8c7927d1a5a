import type { ReactNode } from 'react';
import { useSite } from '../api/queries';
import styles from './demo-banner.module.css';

export function DemoBanner(): ReactNode {
  if (!useSite().data?.demo) return null;
  return <p className={styles.banner}>Sample league. The players and games are made up.</p>;
}
