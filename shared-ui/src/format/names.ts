export interface Named {
  first_name: string;
  last_name: string;
}

const firstLetter = (name: string): string => [...name.trim()][0] ?? '';

export const fullName = (person: Named): string =>
  `${person.first_name} ${person.last_name}`.trim();

/** "Mary Ann Lopez" is "Mary L". */
export const shortName = (person: Named): string =>
  `${person.first_name.trim().split(/\s+/)[0]} ${firstLetter(person.last_name)}`.trim();

export const initials = (person: Named): string =>
  firstLetter(person.first_name) + firstLetter(person.last_name);
