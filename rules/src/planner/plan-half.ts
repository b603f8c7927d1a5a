import { deadSlots } from '../card/team-reuse';
import { sum } from '../collections';
import { allot } from './allot';
import type { Use } from './allot';
import { NO_PICKS } from './half';
import type { Half, Picks } from './half';
import { writeCards } from './write-cards';
import type { PlannedCard } from './write-cards';

/** Keeps a freak schedule from holding up the pick form. */
const MOST_ALLOTMENTS = 200;

export interface Plan {
  /** One for each of the weeks ahead. */
  cards: PlannedCard[];
  dead: number;
  /** No way through the half has fewer dead picks. It is below `dead` only if the search gave up. */
  unavoidable: number;
}

type Ban = (use: Use) => boolean;

/**
 * An allotment may put a flex on a game whose teams it keeps fresh for later, which the rules refuse.
 * Any legal plan then does without that flex, or without the later use of one of those teams.
 */
function waysRound(uses: readonly Use[]): Ban[] {
  const isLater = (use: Use, team: number, flex: Use): boolean =>
    use.team === team && use.week > flex.week;
  return uses
    .filter(({ team }) => team === 'flex')
    .filter((flex) => flex.game.teams.every((team) => uses.some((use) => isLater(use, team, flex))))
    .slice(0, 1)
    .flatMap((flex): Ban[] => [
      (use) => use.team === 'flex' && use.week === flex.week && use.game === flex.game,
      ...flex.game.teams.map((team) => (use: Use) => isLater(use, team, flex)),
    ]);
}

/** A way through the half with the fewest dead picks, keeping what is `held` of the first week's card. */
export function planHalf(half: Half, held: Picks = NO_PICKS, patience = MOST_ALLOTMENTS): Plan {
  const heldDead = deadSlots(half.rules, half.state, held).length;
  const attempt = (bans: readonly Ban[]) => {
    const { uses, unfilled } = allot(half, held, (use) => bans.some((ban) => ban(use)));
    const cards = writeCards(half, held, uses);
    const dead = sum(cards.map((card) => card.deadSlots.length));
    return { bans, uses, cards, dead, bound: heldDead + unfilled };
  };

  // Branch and bound, depth first. Nearly always the first attempt meets its own bound.
  let best = attempt([]);
  let open = [best];
  for (let tried = 1; ;) {
    open = open.filter(({ bound }) => bound < best.dead);
    const next = tried < patience && open.pop();
    if (!next) break;
    for (const ban of waysRound(next.uses)) {
      const branch = attempt([...next.bans, ban]);
      if (branch.dead < best.dead) best = branch;
      open.push(branch);
      tried += 1;
    }
  }
  const unavoidable = Math.min(best.dead, ...open.map(({ bound }) => bound));
  return { cards: best.cards, dead: best.dead, unavoidable };
}
