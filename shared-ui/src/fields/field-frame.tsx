import { CircleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './field.module.css';

export interface FieldWording {
  label: string;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface FieldFrameProps extends FieldWording {
  error?: string;
  children: (control: ControlProps) => ReactNode;
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactElement {
  return (
    <p id={id} role="alert" className={styles.error}>
      <CircleAlert size={16} aria-hidden />
      {children}
    </p>
  );
}

/** A label, a control, and under it the error or else the hint, tied together for screen readers. */
export function FieldFrame({ label, hint, error, children }: FieldFrameProps): ReactElement {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.box}>
        {children({
          id,
          className: styles.control,
          'aria-invalid': Boolean(error),
          'aria-describedby': error || hint ? noteId : undefined,
        })}
      </div>
      {error && <FieldError id={noteId}>{error}</FieldError>}
      {!error && hint && (
        <p id={noteId} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}
