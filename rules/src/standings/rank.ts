import { groupBy } from '../collections';
import { inOneGo } from '../stepwise';
import type { Stepwise } from '../stepwise';
import { MARKERS } from './criteria';
import type { Mark, MarkingContext } from './criteria';
import type { Criterion, Order, Place, PlayerRecord } from './place';

export function ordinal(number: number): string {
  const teen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][number % 10]) ?? 'th'}`;
}

/** Best first; each tier is level within itself. */
function tiersOf(marks: Mark[]): Mark[][] {
  const sorted = marks.sort((a, b) => b.worth - a.worth || a.record.player - b.record.player);
  return [...groupBy(sorted, ({ worth }) => worth).values()];
}

/**
 * Orders players by the first criterion. Those that it leaves level go through the others, and start
 * on those again each time that their group shrinks: head to head may now apply.
 */
export function* rankInSteps(
  records: readonly PlayerRecord[],
  [first, ...others]: Order,
  context: MarkingContext,
): Stepwise<Place[]> {
  const places: Place[] = [];

  function split(group: PlayerRecord[]): [Criterion, Mark[][]] {
    for (const criterion of others) {
      const tiers = tiersOf(MARKERS[criterion](group, context));
      if (tiers.length > 1) return [criterion, tiers];
    }
    return [
      'draw',
      tiersOf(MARKERS.draw(group, context))
        .flat()
        .map((mark) => [mark]),
    ];
  }

  function* place(
    by: Criterion,
    tiers: Mark[][],
    reasonSoFar: (player: number) => string,
    tied: boolean,
  ): Stepwise<void> {
    yield;
    const start = places.length;
    const size = tiers.flat().length;
    for (const tier of tiers) {
      const reasons = new Map(
        tier.map(({ record, text }) => [record.player, reasonSoFar(record.player) + text]),
      );
      if (tier.length > 1) {
        const level = `, level with ${tier.length - 1} other${tier.length > 2 ? 's' : ''}; then `;
        yield* place(
          ...split(tier.map(({ record }) => record)),
          (player) => `${reasons.get(player)}${level}`,
          true,
        );
        continue;
      }
      const among = tied ? `, ${ordinal(places.length - start + 1)} of ${size}` : '';
      for (const { record } of tier) {
        const reason = `${reasons.get(record.player)}${among}`.replace(/^./, (letter) =>
          letter.toUpperCase(),
        );
        places.push({ place: places.length + 1, record, by, tied, reason });
      }
    }
  }

  yield* place(first, tiersOf(MARKERS[first](records, context)), () => '', false);
  return places;
}

export function rank(...given: Parameters<typeof rankInSteps>): Place[] {
  return inOneGo(rankInSteps(...given));
}
