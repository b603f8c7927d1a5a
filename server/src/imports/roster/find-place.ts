import { saveConference, saveDivision } from '../../conferences/save-conference';
import type { LeagueChange } from '../../leagues/change-league';
import { invalid } from '../../refusal';
import { nameKey } from '../../teams/known/name-key';
import { keyOf } from '../../text';
import { quoted } from '../table/unreadable';
import type { RosterRow } from './read-roster';

export interface Place {
  conference: number;
  division: number | null;
  /** Whether the league must be reloaded to know it. */
  isNew: boolean;
}

/** "North-East." is the stored "North East", unless another group has that very name. */
function named<T extends { name: string }>(groups: readonly T[], name: string): T[] {
  const alike = groups.filter((group) => nameKey(group.name) === nameKey(name));
  const exact = alike.filter((group) => keyOf(group.name) === keyOf(name));
  return exact.length > 0 ? exact : alike;
}

export const isIndependent = ({ conference = '', division }: RosterRow): boolean =>
  division === undefined && /^ind(ependents?)?\.?$/i.test(conference);

/** The conference and the division that a row names, created if they are new. */
export async function findPlace(
  change: LeagueChange,
  person: RosterRow,
): Promise<Place | undefined> {
  const { league } = change;
  if (isIndependent(person)) return undefined;
  const divisions = [...league.divisions.values()];
  if (person.conference === undefined) {
    if (person.division === undefined) return undefined;
    const [only, another] = named(divisions, person.division);
    if (only && !another)
      return { conference: only.conference_id, division: only.id, isNew: false };
    throw invalid(
      'conference',
      `Say which conference the division ${quoted(person.division)} is in`,
    );
  }

  const [stored] = named([...league.conferences.values()], person.conference);
  const conference = stored?.id ?? (await saveConference(change, { name: person.conference }));
  if (person.division === undefined) return { conference, division: null, isNew: !stored };
  const itsOwn = divisions.filter(({ conference_id }) => conference_id === conference);
  const [division] = named(itsOwn, person.division);
  if (division) return { conference, division: division.id, isNew: false };
  const fields = { name: person.division, conference };
  return { conference, division: await saveDivision(await change.reload(), fields), isNew: true };
}
