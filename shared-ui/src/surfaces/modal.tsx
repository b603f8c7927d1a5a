import clsx from 'clsx';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from '../buttons/button';
import styles from './modal.module.css';

interface ModalProps {
  title: string;
  subtitle?: ReactNode;
  /** `full` takes a phone's whole screen, and leaves padding and scrolling to its children. */
  size?: 'medium' | 'full';
  onClose: () => void;
  children: ReactNode;
}

/**
 * A dialog, open while it is rendered; a bottom sheet on a phone. It covers toasts, as it does
 * everything else, so a failure inside it belongs in a Notice.
 */
export function Modal({
  title,
  subtitle,
  size = 'medium',
  onClose,
  children,
}: ModalProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closing before React removes the element is what hands the focus back to the opener.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={clsx(styles.modal, styles[size])}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onMouseDown={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div className={styles.header}>
        <div>
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p>{subtitle}</p>}
        </div>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className={styles.body} tabIndex={size === 'medium' ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}
