import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';

interface TicketForm {
  /** The form needs an empty `ticket` field. */
  submit: (form: HTMLFormElement) => void;
  busy: boolean;
  error: Error | null;
}

/** The browser itself posts the form, so that the server can send it on to the card provider. */
export function useTicketForm(fetchTicket: () => Promise<{ ticket: string }>): TicketForm {
  const { mutate, reset, isPending, isSuccess, error } = useMutation({
    async mutationFn(form: HTMLFormElement) {
      const { ticket } = await fetchTicket();
      (form.elements.namedItem('ticket') as HTMLInputElement).value = ticket;
      form.submit();
    },
  });

  // Back from the card page can restore this page as it was left, still busy.
  useEffect(() => {
    addEventListener('pageshow', reset);
    return () => removeEventListener('pageshow', reset);
  }, [reset]);

  return { submit: mutate, busy: isPending || isSuccess, error };
}
