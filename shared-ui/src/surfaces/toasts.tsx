import type { ReactElement } from 'react';
import { type DefaultToastOptions, Toaster } from 'react-hot-toast';

const toastOptions: DefaultToastOptions = {
  style: {
    color: 'var(--page)',
    background: 'var(--text)',
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    boxShadow: 'var(--shadow-lifted)',
    fontWeight: 650,
  },
  success: { iconTheme: { primary: 'var(--volt)', secondary: 'var(--on-volt)' } },
};

/** Where every bundle's toasts appear. The host renders it once. */
export function Toasts(): ReactElement {
  return <Toaster position="top-center" toastOptions={toastOptions} />;
}
