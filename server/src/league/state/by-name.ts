import { indexById } from '@drawsheet/rules';
import { alphabetically } from '../../platform/text';

export function byName<T extends { id: number }>(
  rows: readonly T[],
  nameOf: (row: T) => string,
): Map<number, T> {
  const named = rows.map((row) => ({ row, name: nameOf(row) }));
  return indexById(named.sort((a, b) => alphabetically(a.name, b.name)).map(({ row }) => row));
}
