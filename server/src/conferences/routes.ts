import type { ConferenceRecord, DivisionRecord } from '@drawsheet/contracts';
import { groupBy } from '@drawsheet/rules';
import { fullName } from '../accounts/users';
import { pageOf } from '../http/paging';
import { route } from '../http/route';
import type { Context } from '../http/route';
import { changeAndRead, changeLeague } from '../leagues/change-league';
import { derived } from '../leagues/state/derived';
import type { League } from '../leagues/state/league';
import { found } from '../refusal';
import { count, matchesSearch } from '../text';
import { assignDivision, assignPlayers } from './assign-players';
import { deleteConference, deleteDivision, saveConference, saveDivision } from './save-conference';

const membersOf = derived(({ facts }) => ({
  conference: groupBy(facts.players, (player) => player.conference),
  division: groupBy(facts.players, (player) => player.division),
}));

function presentConference(league: League, id: number): ConferenceRecord {
  const { name } = found(league.conferences.get(id), 'conference');
  return { id, name, players: membersOf(league).conference.get(id)?.length ?? 0 };
}

function presentDivision(league: League, id: number): DivisionRecord {
  const { name, conference_id } = found(league.divisions.get(id), 'division');
  return {
    id,
    name,
    conference: conference_id,
    players: membersOf(league).division.get(id)?.length ?? 0,
  };
}

async function putConference(
  context: Context<'createConference'>,
  id?: number,
): Promise<ConferenceRecord> {
  return presentConference(
    ...(await changeAndRead(context, (change) => saveConference(change, context.body, id))),
  );
}

async function putDivision(
  context: Context<'createDivision'>,
  id?: number,
): Promise<DivisionRecord> {
  return presentDivision(
    ...(await changeAndRead(context, (change) => saveDivision(change, context.body, id))),
  );
}

export const conferenceRoutes = [
  route('listConferences', ({ league }) =>
    [...league.conferences.keys()].map((id) => presentConference(league, id)),
  ),
  route('createConference', (context) => putConference(context)),
  route('updateConference', (context) => putConference(context, context.params.id), {
    leagueOf: 'conferences',
  }),
  route(
    'deleteConference',
    async (context) => {
      await changeLeague(context, (change) => deleteConference(change, context.params.id));
      return { message: 'Conference deleted' };
    },
    { leagueOf: 'conferences' },
  ),

  route('listDivisions', ({ league }) =>
    [...league.divisions.keys()].map((id) => presentDivision(league, id)),
  ),
  route('createDivision', (context) => putDivision(context)),
  route('updateDivision', (context) => putDivision(context, context.params.id), {
    leagueOf: 'divisions',
  }),
  route(
    'deleteDivision',
    async (context) => {
      await changeLeague(context, (change) => deleteDivision(change, context.params.id));
      return { message: 'Division deleted' };
    },
    { leagueOf: 'divisions' },
  ),

  route('listPlayers', ({ league, query }) => {
    const players = [...league.players.values()]
      .filter((player) => !query.conference || player.conference === query.conference)
      .filter((player) => !query.division || player.division === query.division)
      .filter((player) => !query.unassigned || player.conference === null)
      .filter(({ person }) => matchesSearch(query.search, fullName(person), person.username));
    return pageOf(players, query, ({ person, conference, division, mode }) => ({
      ...person,
      conference,
      division,
      mode_league: mode,
    }));
  }),

  route('assignPlayers', async (context) => {
    await changeLeague(context, (change) => assignPlayers(change, context.body));
    return { message: `Assigned ${count(context.body.users.length, 'player')}` };
  }),

  route('assignDivision', assignDivision),
];
