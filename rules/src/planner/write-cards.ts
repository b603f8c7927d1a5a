import type { TeamPick } from '../card/card';
import { deadSlots } from '../card/team-reuse';
import type { SheetGame } from '../week/sheet';
import type { Use } from './allot';
import { isMandatory, NO_PICKS, openPicks, vacanciesOf } from './half';
import type { Half, Picks, Vacancies } from './half';

export interface PlannedCard extends Picks {
  week: number;
  deadSlots: number[];
}

/** Completes one card. `wanted` are the teams that later weeks count on. */
function fill(
  kept: Picks,
  { games, firstSlots, mandatoryOwed, openSlots }: Vacancies,
  uses: readonly Use[],
  used: ReadonlySet<number>,
  wanted: ReadonlySet<Use['team']>,
): Picks {
  const freshIn = ({ teams }: SheetGame): number[] => teams.filter((team) => !used.has(team));
  const pickIn = (game: SheetGame, ...choices: number[]): TeamPick => ({
    game: game.id,
    team: choices[0] ?? game.teams[1],
  });
  const freshPickIn = (game: SheetGame): TeamPick =>
    pickIn(game, ...freshIn(game).filter((team) => !wanted.has(team)), ...freshIn(game));

  const planned = uses.flatMap(({ game, team }) =>
    team === 'flex' || used.has(team) ? [] : [pickIn(game, team)],
  );
  // A flex whose game turns out to hold no used team gives way to a fresh one.
  const flexed = uses
    .filter(({ team }) => team === 'flex')
    .map(({ game }) =>
      pickIn(game, ...game.teams.filter((team) => used.has(team)), freshPickIn(game).team),
    );
  const spare = games
    .filter(({ id }) => [...planned, ...flexed].every(({ game }) => game !== id))
    .sort((a, b) => freshIn(a).length - freshIn(b).length);
  const owed = spare.filter(isMandatory).slice(0, mandatoryOwed);
  const ordered = [...owed, ...spare.filter((game) => !owed.includes(game))];
  // A dead pick is legal only once no game with a fresh team is left, so those come first.
  const fillers = ordered.slice(firstSlots.length).reverse().map(freshPickIn);

  const first = ordered.slice(0, firstSlots.length).map((game) => pickIn(game));
  const open = [...planned, ...flexed, ...fillers];
  const picks = [...kept.picks];
  firstSlots.forEach((slot, at) => (picks[slot] = first[at] ?? null));
  openSlots.forEach((slot, at) => (picks[slot] = open[at] ?? null));
  const flex = flexed.find(({ team }) => used.has(team));
  return { picks, flexSlot: flex ? picks.indexOf(flex) : kept.flexSlot };
}

/** Turns an allotment into a legal card for each week. A slot that it left unfilled takes what there is. */
export function writeCards(half: Half, held: Picks, uses: readonly Use[]): PlannedCard[] {
  const used = new Set(half.state.usedTeams);
  const wanted = new Set(uses.map(({ team }) => team));
  return half.weeks.map(({ number, sheet }, week) => {
    const kept = week === 0 ? held : NO_PICKS;
    const own = uses.filter((use) => use.week === week);
    const card = fill(kept, vacanciesOf(half, sheet, kept), own, used, wanted);
    const dead = deadSlots(half.rules, { ...half.state, usedTeams: used }, card);
    for (const { team } of openPicks(half.rules, card)) used.add(team);
    return { ...card, week: number, deadSlots: dead };
  });
}
