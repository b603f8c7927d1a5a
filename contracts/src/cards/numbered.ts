/** The wire numbers a card's slots from 1: `pick1` to `pick9`. Everywhere else they are arrays. */
export const SLOT_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

type SlotNumber = (typeof SLOT_NUMBERS)[number];

export type Numbered<Pattern extends string, T> = Pattern extends `${infer Before}N${infer After}`
  ? { [Slot in SlotNumber as `${Before}${Slot}${After}`]: T }
  : never;

/** `numbered('pickN', [a, b])` is `{ pick1: a, pick2: b }`. */
export function numbered<Pattern extends string, T>(
  pattern: Pattern,
  values: readonly T[],
): Partial<Numbered<Pattern, T>> {
  const fields: Record<string, T> = {};
  values.forEach((value, slot) => (fields[pattern.replace('N', String(slot + 1))] = value));
  return fields as Partial<Numbered<Pattern, T>>;
}

/** The same value under each of the nine names. */
export function everySlot<Pattern extends string, T>(
  pattern: Pattern,
  value: T,
): Numbered<Pattern, T> {
  return numbered(
    pattern,
    SLOT_NUMBERS.map(() => value),
  ) as Numbered<Pattern, T>;
}
