import { TOP_ENTRIES } from '@drawsheet/contracts';
import type { Progress } from '../../league/state/contest';
import { entriesOf } from '../entries/entries';
import type { Pool } from '../state/pool';
import { currentRound, gamesOfRound, outcomeOf } from '../state/rounds';
import { placeOf, presentStanding, standingsOf } from './standings';

function goesOnAfter(pool: Pool, final: number): boolean {
  const round = pool.games.get(final)?.week ?? 0;
  return (
    round === currentRound(pool) &&
    gamesOfRound(pool, round).some((game) => outcomeOf(pool, game).state === 'pending')
  );
}

/** The standings that Home and the header show, where a final score changes no more of the pool's record. */
export function progressOf(pool: Pool, finals: readonly number[]): Progress {
  const onlyRanks = pool.rules.takesPlayQuietly && finals.every((game) => goesOnAfter(pool, game));
  if (finals.length === 0 || !onlyRanks) return {};
  const top = standingsOf(pool).slice(0, TOP_ENTRIES);
  return {
    all: { top_entries: top.map((standing) => presentStanding(pool, standing)) },
    ownOf: (user) => ({ own_entries: entriesOf(pool, user).map(({ id }) => placeOf(pool, id)) }),
  };
}
