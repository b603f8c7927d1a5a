type Named = 'player' | 'conference' | 'division';

export type Names = Record<Named, ReadonlyMap<number, string>>;

export function nameOf(names: Names | undefined, what: Named, id: number): string {
  return names?.[what].get(id) ?? `${what} ${id}`;
}

const MOST_LISTED = 6;

/** Keeps a message readable when it is about thousands. */
export function listSome(items: readonly string[], separator: string): string {
  const more = items.length - MOST_LISTED;
  return [...items.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])].join(
    separator,
  );
}
