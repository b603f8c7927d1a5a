export interface Junction {
  pipes: Pipe[];
}

export class Pipe {
  /** Opens as this one fills, so that a later unit can take an earlier one's place. */
  readonly back: Pipe;

  constructor(
    from: Junction,
    readonly to: Junction,
    public room: number,
    back?: Pipe,
  ) {
    from.pipes.push(this);
    this.back = back ?? new Pipe(to, from, 0, this);
  }

  get flows(): boolean {
    return this.back.room > 0;
  }
}

export const junction = (): Junction => ({ pipes: [] });

/** Sends one more unit to the sink if it can, rerouting others: a step of Ford and Fulkerson's. */
export function sendUnit(from: Junction, sink: Junction, seen = new Set<Junction>()): boolean {
  if (from === sink) return true;
  seen.add(from);
  const pipe = from.pipes.find(
    ({ room, to }) => room > 0 && !seen.has(to) && sendUnit(to, sink, seen),
  );
  if (!pipe) return false;
  pipe.room -= 1;
  pipe.back.room += 1;
  return true;
}
