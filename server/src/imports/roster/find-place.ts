import { saveConference, saveDivision } from '../../conferences/save-conference';
import type { LeagueChange } from '../../leagues/change-league';
import { invalid } from '../../refusal';
import { keyOf } from '../../text';
import { quoted } from '../table/unreadable';
import type { RosterRow } from './read-roster';

export interface Place {
  conference: number;
  division: number | null;
  /** Whether the league must be reloaded to know it. */
  isNew: boolean;
}

const named = <T extends { name: string }>(groups: Iterable<T>, name: string): T[] =>
  [...groups].filter((group) => keyOf(group.name) === keyOf(name));

export const isIndependent = ({ conference = '', division }: RosterRow): boolean =>
  division === undefined && /^ind(ependents?)?\.?$/i.test(conference);

/** The conference and the division that a row names, created if they are new. */
export async function findPlace(
  change: LeagueChange,
  person: RosterRow,
): Promise<Place | undefined> {
  const { league } = change;
  if (isIndependent(person)) return undefined;
  const namesakes = named(league.divisions.values(), person.division ?? '');
  if (person.conference === undefined) {
    if (person.division === undefined) return undefined;
    const [only, another] = namesakes;
    if (only && !another)
      return { conference: only.conference_id, division: only.id, isNew: false };
    throw invalid(
      'conference',
      `Say which conference the division ${quoted(person.division)} is in`,
    );
  }

  const [stored] = named(league.conferences.values(), person.conference);
  const conference = stored?.id ?? (await saveConference(change, { name: person.conference }));
  if (person.division === undefined) return { conference, division: null, isNew: !stored };
  const division = namesakes.find(({ conference_id }) => conference_id === conference)?.id;
  if (division) return { conference, division, isNew: false };
  const fields = { name: person.division, conference };
  return { conference, division: await saveDivision(await change.reload(), fields), isNew: true };
}
