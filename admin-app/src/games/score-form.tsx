import type { GameRecord } from '@drawsheet/contracts';
import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { FormModal } from '../dialogs/form-modal';
import { Field } from '../forms/field';
import { NumberInput } from '../forms/number-input';
import { hasScore } from './game-choices';
import { useUpdateGame } from './use-update-game';

interface Values {
  score_away: number;
  score_home: number;
  final: boolean;
}

export function ScoreForm({ game }: { game: GameRecord }): ReactNode {
  const save = useUpdateGame(game, ({ final, ...scores }: Values) => ({
    ...scores,
    status: final ? 'final' : 'live',
  }));
  const correcting = game.status === 'final';
  // The fields start empty, so that a slip of the finger cannot record a 0-0 final.
  const initial = { ...(hasScore(game) && game), final: true };
  return (
    <FormModal
      title={correcting ? 'Correct the score' : 'Enter the score'}
      save={save}
      initial={initial}
    >
      {correcting && <p>This game is final. A correction changes matches and standings at once.</p>}
      <Field name="score_away" label={`${game.away_team.name} (away)`} missing="Score is required">
        <NumberInput />
      </Field>
      <Field name="score_home" label={`${game.home_team.name} (home)`} missing="Score is required">
        <NumberInput />
      </Field>
      <Field name="final" valuePropName="checked" extra="Picks earn points once a game is final.">
        <Checkbox>The game is final</Checkbox>
      </Field>
    </FormModal>
  );
}
