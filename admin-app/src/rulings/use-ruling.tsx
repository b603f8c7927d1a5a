import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Save } from '../requests/use-save';
import type { GameChange } from './is-ruling';
import { RulingDialog } from './ruling-dialog';

interface Held {
  changes: GameChange[];
  proceed: () => void;
}

/**
 * Holds a save back while the manager reads what it would change. `rulingIn` gives the changes to
 * preview, or null for a save that needs none. Render the dialog beside the form, which keeps its
 * values if the manager goes back.
 */
export function useRuling<Input, Answer>(
  save: Save<Input, Answer>,
  rulingIn: (input: Input) => GameChange[] | null,
): [guarded: Save<Input, Answer>, dialog: ReactNode] {
  const [held, hold] = useState<Held>();
  const mutate: Save<Input, Answer>['mutate'] = (...args) => {
    const changes = rulingIn(args[0] as Input);
    if (changes) hold({ changes, proceed: () => save.mutate(...args) });
    else save.mutate(...args);
  };
  return [
    { ...save, mutate },
    held && (
      <RulingDialog
        changes={held.changes}
        onApply={held.proceed}
        afterClose={() => hold(undefined)}
      />
    ),
  ];
}
