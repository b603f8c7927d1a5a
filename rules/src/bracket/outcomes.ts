import { sum } from '../collections';
import { halvesOf, roundCount } from './field';
import type { BracketField } from './field';
import type { RoundWin } from './picks';
import { championOfHalf, playHalf } from './play';
import type { Pairing } from './play';
import { SIDES } from './win-bits';
import type { Side } from './win-bits';

/** One way in which a half can be played out, with its champion's fate in the final. */
export interface Ending {
  /** Below `MOST_ENDINGS`, and unique in its half. */
  id: number;
  /** Those of the half. */
  teams: readonly number[];
  /** The last is the final, of which it knows one team. */
  games: readonly Pairing[];
}

export const MOST_ENDINGS = 256;

/**
 * Outcomes of the whole bracket: any ending of the first half with any of the second. There is a
 * grid for each half that may win the final, so 32,768 outcomes take only 512 endings.
 */
export type Grid<E extends Ending = Ending> = readonly [readonly E[], readonly E[]];

export type EndingTest = (ending: Ending) => boolean;

/** By the half that wins the final. */
function endingsOf(field: BracketField, side: Side): (victor: Side) => Ending[] {
  const [half, round] = [halvesOf(field)[side], roundCount(field)];
  const teams = half.lines.flatMap((line) => line?.team ?? []);
  const ways = Array.from({ length: 2 ** (teams.length - 1) }, (_, upsets) => {
    let played = 0;
    return playHalf(half, (pair) => pair[(upsets >> played++) & 1]);
  });
  return (victor) =>
    ways.map((games, upsets) => {
      const [champion, takesFinal] = [championOfHalf(games), victor === side];
      const final: Pairing = {
        round,
        teams: [champion, null],
        winner: takesFinal ? champion : null,
      };
      return { id: 2 * upsets + Number(takesFinal), teams, games: [...games, final] };
    });
}

export function everyOutcome(field: BracketField): Grid[] {
  const [first, second] = [endingsOf(field, 0), endingsOf(field, 1)];
  return SIDES.map((victor) => [first(victor), second(victor)]);
}

export const countOutcomes = (grids: readonly Grid[]): number =>
  sum(grids.map(([first, second]) => first.length * second.length));

/** The outcomes in which both halves pass. */
export function outcomesWhere<E extends Ending>(
  grids: readonly Grid<E>[],
  test: EndingTest,
): Grid<E>[] {
  return grids
    .map(([first, second]): Grid<E> => [first.filter(test), second.filter(test)])
    .filter(([first, second]) => first.length > 0 && second.length > 0);
}

export const holdsInAll = (grids: readonly Grid[], test: EndingTest): boolean =>
  grids.every((grid) => grid.every((endings) => endings.every(test)));

const hasWin = ({ games }: Ending, { round, team }: RoundWin): boolean =>
  games.some((game) => game.round === round && game.winner === team);

// A half has nothing to say against what is told of the other's teams.

export const wins =
  (win: RoundWin): EndingTest =>
  (ending) =>
    !ending.teams.includes(win.team) || hasWin(ending, win);

export const failsToWin =
  (win: RoundWin): EndingTest =>
  (ending) =>
    !hasWin(ending, win);

/** Both teams are of the field. */
export const meet =
  (round: number, pair: readonly number[]): EndingTest =>
  ({ teams, games }) => {
    const own = pair.filter((team) => teams.includes(team));
    const isGame = (game: Pairing): boolean =>
      game.round === round &&
      own.every((team) => game.teams.includes(team)) &&
      (own.length === 2 || game.teams[1] === null);
    return own.length === 0 || games.some(isGame);
  };
