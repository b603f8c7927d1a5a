import { Button, formatDateTime, formatMoney, LinkButton, Notice } from '@drawsheet/shared-ui';
import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import status from '../../../shared/parts/save-status.module.css';
import { usePool } from '../state/context';
import styles from './save-bar.module.css';
import type { PicksState } from './use-picks';
import { failedWith } from './use-save-picks';

/** Why the picks on the screen are not the saved ones, and what to do about it. */
export function SaveProblems({ picks }: { picks: PicksState }): ReactNode {
  const { saved, failure, hasConflict, isHidden, isDirty } = picks;
  const { entry, basePath } = usePool();
  if (hasConflict)
    return (
      <Notice
        tone="danger"
        title="Not saved"
        actions={
          <>
            <Button variant="secondary" onClick={picks.discard}>
              Keep the saved picks
            </Button>
            <Button onClick={picks.replace}>Replace them with these</Button>
          </>
        }
      >
        Your saved picks changed{saved?.saved_at && ` on ${formatDateTime(saved.saved_at)}`},
        perhaps in another tab or on another device. They count unless you replace them.
      </Notice>
    );
  if (failedWith(failure, 'not_paid') && entry?.awaits_payment)
    return (
      <Notice
        tone="danger"
        title="Not saved: pay first"
        actions={<LinkButton to={`${basePath}?pay=open`}>Pay for the entry</LinkButton>}
      >
        Your picks are kept on this device. Save them again once the entry is paid for.
      </Notice>
    );
  if (failure)
    return (
      <Notice tone="danger" title="Not saved">
        {failedWith(failure, 'no_connection')
          ? 'The server is out of reach. Your picks are kept on this device: save again once you are connected.'
          : failure.message}
      </Notice>
    );
  return (
    isHidden &&
    !isDirty && (
      <Notice title="Your picks are in, but hidden">
        They count, and show when they lock. Saving new ones replaces them.
      </Notice>
    )
  );
}

interface SaveBarProps {
  picks: PicksState;
  /** How the picks stand, such as "12 of 16 picked". */
  summary: ReactNode;
  /** In place of whether they are saved. */
  heading?: string;
  label?: string;
  /** They cannot be saved as they are, and `summary` says why. */
  incomplete?: boolean;
  /** Runs in place of the plain save. */
  onSave?: () => void;
  /** Further buttons. */
  children?: ReactNode;
}

/** Last on its page, and always in view: whether the picks are saved, and the button that saves them. */
export function SaveBar(props: SaveBarProps): ReactElement {
  const { picks, summary, label = 'Save picks', incomplete, onSave = picks.save, children } = props;
  const { pool, entry, definition } = usePool();
  const isSaved = picks.saved !== undefined && !picks.isDirty;
  const state = isSaved ? 'Saved' : picks.isDirty ? 'Not saved' : 'No picks yet';
  const isIdle = !picks.isDirty || incomplete || picks.hasConflict;
  const price = !entry && !definition.unit && pool.price_cents;
  return (
    <div className={clsx('turf', styles.bar)}>
      <div className={styles.messages}>
        <SaveProblems picks={picks} />
      </div>
      <p role="status" className={status.status}>
        <strong className={clsx(isSaved && status.saved)}>{props.heading ?? state}</strong>{' '}
        <span>{summary}</span>
        {Boolean(price) && <span> Saving enters you, for {formatMoney(pool.price_cents)}.</span>}
      </p>
      {children}
      <Button
        size="large"
        className={clsx(isIdle && styles.idle)}
        busy={picks.isSaving}
        aria-disabled={isIdle || picks.isSaving}
        onClick={() => isIdle || onSave()}
      >
        {label}
      </Button>
    </div>
  );
}
