import type { ConferenceRecord } from '@drawsheet/contracts';
import { fullName } from '@drawsheet/shared-ui';
import type { ReactNode } from 'react';
import { useConferences } from '../conferences/use-conferences';
import { FormModal } from '../dialogs/form-modal';
import { Field } from '../forms/field';
import { SearchChoice } from '../forms/search-choice';
import { Hint } from '../layout/hint';
import { Panel } from '../layout/panel';
import { useLeague } from '../league/league-context';
import { EditButton } from '../lists/row-actions';
import { Rows, RowText } from '../lists/rows';
import { personOption } from '../players/player-choice';
import { Loaded } from '../requests/loaded';
import { useSave } from '../requests/use-save';

function CommissionerForm({ conference }: { conference: ConferenceRecord }): ReactNode {
  const { api } = useLeague();
  const { id, name, commissioner } = conference;
  const save = useSave({
    send: ({ user }: { user?: number }) =>
      api.appointCommissioner({ id, body: { user: user ?? null } }),
    done: 'Commissioner saved',
  });
  return (
    <FormModal title={`Commissioner of ${name}`} save={save} initial={{ user: commissioner?.id }}>
      <Field name="user" label="Member" extra="Leave it empty for no commissioner.">
        <SearchChoice
          allowClear
          what="the members"
          scope={id}
          initial={commissioner ? personOption(commissioner) : undefined}
          load={(query) => api.listPlayers({ query: { ...query, conference: id } })}
          toOption={personOption}
        />
      </Field>
    </FormModal>
  );
}

export function CommissionersPanel(): ReactNode {
  const conferences = useConferences();
  return (
    <Panel title="Commissioners">
      <Hint>
        A commissioner can split their conference into divisions until the schedule is made, and is
        mailed when a member leaves.
      </Hint>
      <Loaded query={conferences} what="the conferences">
        {(all) => (
          <Rows
            items={all}
            empty="No conferences yet. Add one on the Overview."
            row={(conference) => (
              <>
                <RowText title={conference.name}>
                  {conference.commissioner ? fullName(conference.commissioner) : 'No commissioner'}
                </RowText>
                <EditButton
                  of={`the commissioner of ${conference.name}`}
                  dialog={<CommissionerForm conference={conference} />}
                />
              </>
            )}
          />
        )}
      </Loaded>
    </Panel>
  );
}
