import { act } from '../audit/act';
import { pageOf } from '../http/paging';
import { route } from '../http/route';
import { alphabetically, matchesSearch } from '../text';
import { createTeam, updateTeam } from './save-team';

export const teamRoutes = [
  route('listTeams', async ({ services, kind, query }) => {
    const teams = await services.db
      .selectFrom('teams')
      .selectAll()
      .where('kind', '=', kind)
      .execute();
    const wanted = teams
      .filter(({ name, acronym }) => matchesSearch(query.search, name, acronym))
      .sort((a, b) => alphabetically(a.name, b.name));
    return pageOf(wanted, query, (team) => team);
  }),

  route('createTeam', ({ services, caller, kind, body }) =>
    act(services, caller.id, (action) => createTeam(action, kind, body)),
  ),

  route('updateTeam', ({ services, caller, kind, params, body }) =>
    act(services, caller.id, (action) => updateTeam(action, kind, params.id, body)),
  ),
];
