import { type ReactElement, useEffect } from 'react';
import toast, { type DefaultToastOptions, Toaster, useToasterStore } from 'react-hot-toast';

/** A taller stack would hide a dialog. */
const MOST_AT_ONCE = 2;

const toastOptions: DefaultToastOptions = {
  style: {
    color: 'var(--page)',
    background: 'var(--text)',
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    boxShadow: 'var(--shadow-lifted)',
    fontWeight: 650,
    // Under the pointer a toast would stay for good, over whatever the pointer came for.
    pointerEvents: 'none',
  },
  success: { iconTheme: { primary: 'var(--volt)', secondary: 'var(--on-volt)' } },
};

/** Where every bundle's toasts appear. The host renders it once. */
export function Toasts(): ReactElement {
  const { toasts } = useToasterStore();
  useEffect(() => {
    // A toast that is repeated keeps its place in the list, but not its age.
    const shown = toasts.filter(({ visible }) => visible).sort((a, b) => b.createdAt - a.createdAt);
    for (const { id } of shown.slice(MOST_AT_ONCE)) toast.dismiss(id);
  }, [toasts]);
  return <Toaster position="top-center" toastOptions={toastOptions} />;
}
