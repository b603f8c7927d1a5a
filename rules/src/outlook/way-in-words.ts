import type { Way } from './ways';

function series(names: readonly string[], last: 'and' | 'or'): string {
  return [names.slice(0, -1).join(', '), ...names.slice(-1)].filter(Boolean).join(` ${last} `);
}

function choiceInWords(choose: number, names: readonly string[]): string {
  if (choose > 1) return `any ${choose} of ${series(names, 'and')}`;
  return `${names.length === 2 ? 'either' : 'one of'} ${series(names, 'or')}`;
}

/** "Michigan and either Utah or LSU". */
export function wayInWords({ all, choose, among }: Way, nameOf: (team: number) => string): string {
  const names = (results: Way['all']): string[] => results.map(({ team }) => nameOf(team));
  const choice = choose > 0 ? [choiceInWords(choose, names(among))] : [];
  return series([...names(all), ...choice], 'and');
}
