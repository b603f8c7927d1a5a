import { atOnce } from '@drawsheet/rules';
import fc from 'fast-check';
import { tellApart } from './tell-apart';

/** Each name is "first names/last names". */
function shown(names: string[]) {
  const players = names.map((name, id) => {
    const [first_name, last_name] = name.split('/');
    return { person: { id, username: `u${id}`, first_name, last_name } };
  });
  return atOnce(tellApart(players)).map(
    ({ person }) =>
      person.short_name ?? `${person.first_name.split(' ')[0]} ${person.last_name[0]}`,
  );
}

test.each([
  ['Chris/Miller, Chris/Novak, Kris/Moss', 'Chris M, Chris N, Kris M'],
  ['Chris/Miller, Chris/Moss, Chris/Milne', 'Chris Mill, Chris Mo, Chris Miln'],
  ['Chris/Mill, Chris/Miller', 'Chris Mill, Chris Mille'],
  ['Chris/M, Chris/Moss', 'Chris M, Chris Mo'],
  ['chris/moss, CHRIS/MILLER', 'chris mo, CHRIS MI'],
  ['Ana/De Luca, Ana/Deluca, Ana/De Vries', 'Ana D (u0), Ana D (u1), Ana De V'],
  ['Ana/De La Cruz, Ana/Delany', 'Ana De La C, Ana Delan'],
  ['Mary Ann/Lopez, Mary Jo/Lopez, Mary/Lopez', 'Mary Ann Lopez, Mary Jo Lopez, Mary Lopez'],
  ['José/Marín, Jose/Marin, Jose/Mora', 'José M (u0), Jose M (u1), Jose Mo'],
  ['Ken/𠮷田, Ken/𠮷川', 'Ken 𠮷田, Ken 𠮷川'],
])('%s are %s', (names, expected) => {
  expect(shown(names.split(', ')).join(', ')).toBe(expected);
});

test('no two players are ever shown alike', () => {
  const first = fc.constantFrom('Al', 'al', 'Al Bo', 'Al B');
  const last = fc.stringMatching(/^[bo]( ?[bo]){0,2}$/);
  fc.assert(
    fc.property(fc.array(fc.tuple(first, last), { minLength: 2 }), (people) => {
      const names = shown(people.map((parts) => parts.join('/')));
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(people.length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
