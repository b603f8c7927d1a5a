import type { Body } from '@drawsheet/contracts';
import { addDays } from '@drawsheet/rules';
import { Input } from 'antd';
import type { ReactNode } from 'react';
import { DialogButton } from '../dialogs/dialog-button';
import { FormModal } from '../dialogs/form-modal';
import { Field } from '../forms/field';
import { counted } from '../layout/counted';
import { Hint } from '../layout/hint';
import { Panel } from '../layout/panel';
import { useLeague } from '../league/league-context';
import { useChosenLeague } from '../league/use-chosen-league';
import { useSave } from '../requests/use-save';
import { SeasonDates } from '../seasons/season-dates';

type Values = Omit<Body<'rollOver'>, 'type'>;

/** 52 weeks, so that a season starts on the same weekday. */
const DAYS_TO_NEXT_SEASON = 364;

function RolloverForm(): ReactNode {
  const { league, api, weeks } = useLeague();
  const firstWeek = weeks.find(({ week }) => week === 1);
  const [, chooseLeague] = useChosenLeague();
  const save = useSave({
    send: ({ first_day, ...season }: Values) =>
      api.rollOver({
        id: league.id,
        body: { ...season, type: league.type, first_day: first_day || undefined },
      }),
    done: ({ title, carried }) =>
      `${title} is ready, with ${counted(carried.conferences, 'conference')} and ${counted(carried.places, 'place')} held`,
  });
  const initial = {
    title: `${league.name} - ${league.year + 1}`,
    date_start: addDays(league.date_start, DAYS_TO_NEXT_SEASON),
    date_end: addDays(league.date_end, DAYS_TO_NEXT_SEASON),
    first_day: firstWeek && addDays(firstWeek.date_start, DAYS_TO_NEXT_SEASON),
  };
  return (
    <FormModal
      title={`The season after ${league.title}`}
      action="Create the season"
      save={save}
      initial={initial}
      onSaved={(season) => chooseLeague(season.league)}
    >
      <Field name="title" label="Title" missing="Season title is required">
        <Input />
      </Field>
      <SeasonDates />
      <Field
        name="first_day"
        label="A day in week 1"
        extra="Leave it empty to lay out the weeks later."
      >
        <Input type="date" />
      </Field>
    </FormModal>
  );
}

export function RolloverPanel(): ReactNode {
  const start = <DialogButton dialog={<RolloverForm />}>Start next season</DialogButton>;
  return (
    <Panel title="Next season" actions={start}>
      <Hint>
        It starts with this season’s rules, prices, conferences, commissioners, rivals and
        agreements. Players enter again, and get their old place back when they do. This season
        stays as it is.
      </Hint>
    </Panel>
  );
}
