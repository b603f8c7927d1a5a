import { TOP_ENTRIES } from '@drawsheet/contracts';
import type { CallName } from '@drawsheet/contracts';
import { schemas } from '@drawsheet/contracts/schemas';
import type { Progress } from '../../league/state/contest';
import { entriesOf } from '../entries/entries';
import type { Pool } from '../state/pool';
import { currentRound, gamesOfRound, outcomeOf } from '../state/rounds';
import { placeOf, presentStanding, standingsOf } from './standings';

const endsItsRound = (pool: Pool, final: number): boolean =>
  gamesOfRound(pool, pool.games.get(final)?.week ?? 0).every(
    (game) => outcomeOf(pool, game).state !== 'pending',
  );

/** Each goes through its call's schema, which lets out no other field. */
const answersOf = (pool: Pool): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(pool.rules.liveAnswers?.(pool) ?? {}).map(([name, answer]) => [
      name,
      schemas[name as CallName].response.parse(answer),
    ]),
  );

/** What Home and the header would otherwise ask for after a final score. */
export function progressOf(pool: Pool, finals: readonly number[]): Progress {
  if (finals.length === 0) return {};
  const { rules } = pool;
  const top = standingsOf(pool).slice(0, TOP_ENTRIES);
  const all = {
    top_entries: top.map((standing) => presentStanding(pool, standing)),
    current_round: currentRound(pool),
    settled: finals.some((game) => endsItsRound(pool, game)) || rules.isOver(pool),
    answers: answersOf(pool),
  };
  // What is due rests on open picks, which no event is built from.
  if (rules.duesFollowResults) return { all };
  return {
    all,
    ownOf: (user) => ({ own_entries: entriesOf(pool, user).map(({ id }) => placeOf(pool, id)) }),
  };
}
