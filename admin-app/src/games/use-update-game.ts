import type { Body, GameRecord, Output } from '@drawsheet/contracts';
import { useLeague } from '../league/league-context';
import { useSave } from '../requests/use-save';
import type { Save } from '../requests/use-save';

/** Changes the fields of a game that `toBody` gives. */
export function useUpdateGame<Input>(
  game: GameRecord,
  toBody: (input: Input) => Body<'updateGame'>,
): Save<Input, Output<'updateGame'>> {
  const { api } = useLeague();
  return useSave({
    send: (input: Input) => api.updateGame({ id: game.id, body: toBody(input) }),
    done: 'Game Successfully Updated',
    warnings: ({ warnings }) => warnings,
  });
}
