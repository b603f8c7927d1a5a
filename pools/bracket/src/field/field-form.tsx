import type { Output } from '@drawsheet/contracts';
import { Confirm, useGames, useLeagueChange, usePool } from '@drawsheet/player-app/pools';
import { FIELD_SHAPES } from '@drawsheet/rules';
import { Button, Notice, Select } from '@drawsheet/shared-ui';
import { type ReactElement, useState } from 'react';
import { hasLocked, type Playoffs } from '../state/bracket';
import styles from './field.module.css';
import { blankField, type Names, seedTeam } from './seeding';

const SHAPES = FIELD_SHAPES.map((shape) => ({
  value: shape.join(),
  label: shape.length > 1 ? 'Two conferences of 7, reseeded' : `${shape[0]} teams`,
}));

interface FieldFormProps {
  playoffs: Playoffs;
  choices: Output<'listFieldChoices'>;
}

export function FieldForm({ playoffs, choices }: FieldFormProps): ReactElement {
  const { pool, api } = usePool();
  const stored = playoffs.field.map((list) => list.map(({ id, name }) => (id ? name : '')));
  const [edited, edit] = useState<Names>();
  const [isAsking, setAsking] = useState(false);
  const names = edited ?? stored;
  const games = useGames(1);
  // A team that is chosen before the games arrive would get no opponent.
  const isLoading = !games.data && !games.isError;
  const firstRound = (games.data ?? [])
    .filter(({ teams_known }) => teams_known)
    .map(({ home_team, away_team }) => [home_team.name, away_team.name]);
  const saving = useLeagueChange(
    (field: Names) =>
      api.setField({ id: pool.id, body: { field: field.map((list) => [...list]) } }),
    'Field saved',
  );
  const save = (): void => saving.mutate(names, { onSuccess: () => edit(undefined) });

  const hasBrackets = pool.settings_locked;
  const isFixed = hasBrackets && hasLocked(playoffs);
  const isChanged = JSON.stringify(names) !== JSON.stringify(stored);
  const options = ['', ...choices.playing, ...choices.others].map((value) => ({
    value,
    label: value || 'TBD',
  }));

  return (
    <div className={styles.stack}>
      {isFixed && <Notice>The brackets have locked, so the field can no longer change.</Notice>}
      <Select
        label="Size"
        options={SHAPES}
        disabled={hasBrackets}
        value={names.map(({ length }) => length).join()}
        onChange={(shape) => edit(blankField(shape.split(',').map(Number)))}
      />
      <div className={styles.lists}>
        {names.map((teams, list) => (
          <fieldset key={list} className={styles.seeds}>
            <legend>{names.length > 1 ? `Conference ${list + 1}` : 'Seeds'}</legend>
            {teams.map((team, index) => (
              <Select
                key={index}
                label={`Seed ${index + 1}`}
                options={options}
                disabled={isFixed || isLoading}
                value={team}
                onChange={(name) => edit(seedTeam(names, { list, index }, name, firstRound))}
              />
            ))}
          </fieldset>
        ))}
      </div>
      {saving.error && (
        <Notice tone="danger" title="Not saved">
          {saving.error.message}
        </Notice>
      )}
      {!isFixed && (
        <>
          <p className="muted">
            {names.flat().includes('') && 'Brackets open once no seed is TBD. '}
            Teams in the pool’s games are listed first, and choosing one fills in its opponent. To
            offer any other team, add its game.
          </p>
          <Button
            busy={saving.isPending}
            disabled={!isChanged}
            onClick={() => (hasBrackets ? setAsking(true) : save())}
          >
            Save the field
          </Button>
        </>
      )}
      {isAsking && (
        <Confirm
          question="Change the field?"
          action="Change it"
          onConfirm={save}
          onClose={() => setAsking(false)}
        >
          Brackets have been saved. Their picks are kept, and each member who has one is asked to
          check it before the lock.
        </Confirm>
      )}
    </div>
  );
}
