import type { ContestGames } from '../../league/state/contest';
import { keepLocks } from '../picks/locks';
import { poolOf, withPool } from '../state/open-pool';
import { gameWarnings } from './game-warnings';
import { intake, layOutRounds } from './intake';
import { mergePicks } from './merge-picks';
import { counts, tellRuling } from './rulings';
import { vetGame } from './vet-game';

export const games: Omit<ContestGames, 'takesPlayQuietly'> = {
  vet: async (change, before, after) => vetGame(await withPool(change), before, after),
  async stored(start, before, after) {
    const change = await withPool(start);
    await keepLocks(change, before, after);
    await change.league.rules.gameStored?.(change, before, after);
  },
  counts: async (change, game) => counts(await withPool(change), game),
  ruled: async (change, ...ruling) => tellRuling(await withPool(change), ...ruling),
  warnings: async ({ db, league }, game) => gameWarnings(await poolOf(db, league), game),
  intake,
  beforeFollowing: layOutRounds,
  mergeTeams: mergePicks,
};
