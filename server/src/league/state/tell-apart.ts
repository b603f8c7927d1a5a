import type { Person } from '@drawsheet/contracts';
import { append, mapInSteps } from '@drawsheet/rules';
import type { Steps } from '@drawsheet/rules';
import { keyOf } from '../../platform/text';

type Names = Pick<Person, 'short_name' | 'full_name'>;

/** With its accents, and any space before it. */
const LETTER = /\s*\P{M}\p{M}*/gu;

/** Letter case, an accent or a space is too little to tell two players by. */
const likeness = (name: string): string => keyOf(name.normalize('NFD').replace(/[\p{M}\s]/gu, ''));

const firstWord = ({ first_name }: Person): string => first_name.trim().split(/\s/, 1).join();

const whole = (person: Person): string => `${person.first_name} ${person.last_name}`.trim();

function cutTo(letters: number, person: Person): string {
  const last = person.last_name.trim().match(LETTER) ?? [];
  return `${firstWord(person)} ${last.slice(0, letters).join('')}`.trim();
}

function sharedLetters(name: string, other = ''): number {
  let shared = 0;
  while (shared < name.length && name[shared] === other[shared]) shared++;
  return shared;
}

/** For people of one first name. In order of last name, the most alike are neighbours. */
function* growNames(people: Person[], names: Map<Person, Names>): Steps<void> {
  const sorted = yield* mapInSteps(people, (person) => ({
    person,
    last: likeness(person.last_name),
  }));
  sorted.sort((a, b) => Number(a.last > b.last) - Number(a.last < b.last));

  yield* mapInSteps(sorted.entries(), ([at, { person, last }]) => {
    const shared = Math.max(
      sharedLetters(last, sorted[at - 1]?.last),
      sharedLetters(last, sorted[at + 1]?.last),
    );
    if (shared === last.length) names.set(person, { short_name: whole(person) });
    else if (shared > 0) names.set(person, { short_name: cutTo(shared + 1, person) });
  });
}

function* alikeIn(people: Person[], nameOf: (person: Person) => string): Steps<Person[][]> {
  const groups = new Map<string, Person[]>();
  yield* mapInSteps(people, (person) => append(groups, likeness(nameOf(person)), person));
  return [...groups.values()].filter(({ length }) => length > 1);
}

/**
 * Gives a `short_name` to each who shares "Chris M" with another, and a `full_name` to namesakes.
 * A name grows by letters of the last name, then to the whole name, then by the username.
 */
export function* tellApart<Player extends { person: Person }>(players: Player[]): Steps<Player[]> {
  const everyone = players.map(({ person }) => person);
  const names = new Map<Person, Names>();
  for (const people of yield* alikeIn(everyone, firstWord)) {
    yield* growNames(people, names);
    yield;
  }
  const stillAlike = yield* alikeIn([...names.keys()], (each) => names.get(each)?.short_name ?? '');
  yield* mapInSteps(stillAlike.flat(), (person) =>
    names.set(person, { short_name: `${cutTo(1, person)} (${person.username})` }),
  );
  for (const person of (yield* alikeIn(everyone, whole)).flat()) {
    names.set(person, { ...names.get(person), full_name: `${whole(person)} (${person.username})` });
  }
  return yield* mapInSteps(players, (player) => ({
    ...player,
    person: { ...player.person, ...names.get(player.person) },
  }));
}
