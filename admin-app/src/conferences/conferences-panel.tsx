import { Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Confirmation } from '../dialogs/confirmation';
import { DialogButton } from '../dialogs/dialog-button';
import { byName, Choice } from '../forms/choice';
import { counted } from '../layout/counted';
import { Hint } from '../layout/hint';
import { Panel } from '../layout/panel';
import { useLeague } from '../league/league-context';
import { DeleteButton, EditButton } from '../lists/row-actions';
import { EmptyList, Rows, RowText } from '../lists/rows';
import { Loaded } from '../requests/loaded';
import { ConferenceForm } from './conference-form';
import { DivisionForm } from './division-form';
import { useConferences } from './use-conferences';
import type { Conference } from './use-conferences';

function DeleteGroup(props: { name: string; send: () => Promise<{ message: string }> }): ReactNode {
  const { name, send } = props;
  const dialog = (
    <Confirmation
      title={`Delete ${name}?`}
      action="Delete"
      send={send}
      done={({ message }) => message}
    >
      It can be deleted only while it has no members.
    </Confirmation>
  );
  return <DeleteButton of={name} dialog={dialog} />;
}

function Divisions({ conference }: { conference: Conference }): ReactNode {
  const { api } = useLeague();
  return (
    <>
      <Rows
        items={conference.divisions}
        empty="There are no divisions in this conference."
        row={(division) => (
          <>
            <RowText title={division.name}>{counted(division.players, 'player')}</RowText>
            <EditButton
              of={division.name}
              dialog={<DivisionForm conference={conference.id} division={division} />}
            />
            <DeleteGroup
              name={division.name}
              send={() => api.deleteDivision({ id: division.id })}
            />
          </>
        )}
      />
      <Flex align="center" justify="space-between" gap={8}>
        <Hint>{counted(conference.players, 'player')} in all</Hint>
        <DialogButton dialog={<DivisionForm conference={conference.id} />}>
          New division
        </DialogButton>
      </Flex>
    </>
  );
}

export function ConferencesPanel(): ReactNode {
  const { api } = useLeague();
  const conferences = useConferences();
  const [chosenId, choose] = useState<number>();
  const add = <ConferenceForm onSaved={({ id }) => choose(id)} />;
  return (
    <Panel title="Conferences" actions={<DialogButton dialog={add}>Add conference</DialogButton>}>
      <Loaded query={conferences} what="the conferences">
        {(all) => {
          const chosen = all.find(({ id }) => id === chosenId) ?? all[0];
          if (!chosen) return <EmptyList>No conferences yet. A league can do without.</EmptyList>;
          return (
            <>
              <Flex gap={8}>
                <Choice
                  aria-label="Conference"
                  style={{ flex: 1, minWidth: 0 }}
                  value={chosen.id}
                  options={all.map(byName)}
                  onChange={choose}
                />
                <EditButton of={chosen.name} dialog={<ConferenceForm conference={chosen} />} />
                <DeleteGroup
                  name={chosen.name}
                  send={() => api.deleteConference({ id: chosen.id })}
                />
              </Flex>
              <Divisions conference={chosen} />
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
