import type { Person, WeekRecord } from '@drawsheet/contracts';
import { fullName, formatDateTime } from '@drawsheet/shared-ui';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Confirmation } from '../dialogs/confirmation';
import { counted } from '../layout/counted';
import { useLeague, useLeagueLoad } from '../league/league-context';
import { Loaded } from '../requests/loaded';

const NAMES_SHOWN = 10;

function Forfeits({ cards, missing }: { cards: number; missing: Person[] }): ReactNode {
  if (cards === 0) {
    const title = 'No card is in, so the week would be no contest. You could reopen it.';
    return <Alert type="info" showIcon title={title} />;
  }
  if (missing.length === 0) {
    return <Alert type="success" showIcon title="Every card is in. Nobody would forfeit." />;
  }
  const names = missing.slice(0, NAMES_SHOWN).map(fullName).join(', ');
  const unnamed = missing.length - NAMES_SHOWN;
  return (
    <Alert
      type="warning"
      showIcon
      title={`${counted(missing.length, 'player')} would forfeit`}
      description={unnamed > 0 ? `${names} and ${unnamed} more` : names}
    />
  );
}

export function CloseWindow({ week }: { week: WeekRecord }): ReactNode {
  const { api, zone } = useLeague();
  const query = { week: week.week };
  const cards = useLeagueLoad(['missing cards', week.week], (api) => api.missingCards({ query }));
  return (
    <Confirmation
      title={`Close the pick window of week ${week.week}?`}
      action="Close it now"
      ready={cards.isSuccess && cards.isFetchedAfterMount}
      send={() => api.closeWindow({ query })}
      done={({ message }) => message}
    >
      <p>
        It closes by itself on {formatDateTime(week.pick_window, zone)}. Closing reveals the cards,
        so once one is in, it cannot be undone.
      </p>
      <Loaded query={cards} what="who has no card">
        {(state) => <Forfeits {...state} />}
      </Loaded>
    </Confirmation>
  );
}
