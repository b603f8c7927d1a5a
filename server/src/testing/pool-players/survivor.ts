import { sample } from '../../contests/survivor/sample';
import { winnerOf } from '../../pools/samples/sample-play';
import type { PoolHistory, PoolPlayer } from './player';

/** The sample has three rounds and three lives, so nobody is out before the last. */
async function referee({ id, api, games, entries, saves, now }: PoolHistory) {
  const stored = games.some(({ result }) => result === 'void')
    ? (await api.listPoolGames({ id })).items
    : [];
  const lives = new Map(entries.map((entry) => [entry, 3]));
  for (const round of new Set(games.map((game) => game.round))) {
    const played = games.filter((game) => game.round === round);
    const inPlay = played.filter(({ result }) => result !== 'void');
    // A void game locks early, at the first change to games once the others have begun.
    const hasLocked = (game: (typeof games)[number]) =>
      game.kickoff <= now ||
      (game.result === 'void' && stored.find((each) => each.id === game.id).locked);
    const isClosed = played.every(hasLocked);
    const losers = entries.filter((entry) => {
      const team = saves.findLast((save) => save.entry === entry && save.body.round === round)?.body
        .team;
      const game = played.find(({ home, away }) => home.id === team || away.id === team);
      if (!game) return isClosed && inPlay.length > 0;
      return (winnerOf(game)?.id ?? team) !== team;
    });
    if (losers.length === entries.length && losers.every((entry) => lives.get(entry) === 1))
      continue;
    for (const entry of losers) lives.set(entry, lives.get(entry) - 1);
  }
  const alive = [...lives.values()].filter(Boolean).length;
  return new Map(
    [...lives].map(([entry, left]) => [
      entry,
      { lives: left, out_in: left ? null : 3, rank: left ? 1 : alive + 1 },
    ]),
  );
}

export const survivor: PoolPlayer = { sample, referee };
