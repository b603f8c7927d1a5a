import { Button, Empty, LinkButton, Spinner } from '@drawsheet/shared-ui';
import { CloudOff, RotateCw } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { isOutdated } from '../remotes/entries';
import styles from './load-states.module.css';

const SLOW_AFTER_MS = 4000;

/** A failure to load whose message is written for the reader. */
export class UnavailableError extends Error {}

export function wordsFor(error: unknown): string {
  return error instanceof UnavailableError
    ? error.message
    : 'It could not be downloaded. Check your connection and try again.';
}

/** A spinner, which explains itself when the wait grows long. */
export function Progress(): ReactElement {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className={styles.waiting}>
      <Spinner />
      <p aria-live="polite" className="muted">
        {slow && 'Still loading. Your connection seems slow, so we will keep trying.'}
      </p>
    </div>
  );
}

interface LoadFailureProps {
  title?: string;
  message: string;
  /** Left out where only a reload can help. */
  onRetry?: () => void;
}

export function LoadFailure(props: LoadFailureProps): ReactElement {
  const { title = 'This page did not load', message, onRetry } = props;
  const [checking, setChecking] = useState(false);
  // A tab keeps its release. Where the mend is a new release or a rollback, only a reload gets it.
  const retry = async (): Promise<void> => {
    setChecking(true);
    if (await isOutdated()) return location.reload();
    setChecking(false);
    onRetry?.();
  };
  const actions = (
    <div className={styles.actions}>
      {onRetry && (
        <Button icon={RotateCw} busy={checking} onClick={retry}>
          Try again
        </Button>
      )}
      <Button variant={onRetry ? 'secondary' : 'primary'} onClick={() => location.reload()}>
        Reload the page
      </Button>
      <LinkButton variant="quiet" to="/dashboard">
        Go to your dashboard
      </LinkButton>
    </div>
  );
  return (
    <div role="alert" className={styles.area}>
      <Empty icon={CloudOff} title={title} action={actions}>
        {message}
      </Empty>
    </div>
  );
}
