import type { CallTable } from '../call';
import { manager, player } from '../league-access';

export const overtimeCalls = {
  myOvertime: {
    ...player,
    method: 'GET',
    path: '/{kind}/overtime/mine/',
    summary: 'The guesses and coin calls that are asked of you',
  },
  sendOvertimeGuess: {
    ...player,
    method: 'PUT',
    path: '/{kind}/overtime/rounds/{id}/guess/',
    summary: 'Send or change your sealed guess in an overtime round',
  },
  sendQuarterGuesses: {
    ...player,
    method: 'PUT',
    path: '/{kind}/overtime/quarter-guesses/',
    summary: 'Send or change your sealed guesses for a new quarter game',
  },
  callCoinFlips: {
    ...player,
    method: 'PUT',
    path: '/{kind}/playermatches/{id}/coin-calls/',
    summary: 'Call your coin flips in a level playoff match. Calls are final',
  },
  overtimeDesk: {
    ...manager,
    method: 'GET',
    path: '/{kind}/overtime/',
    summary: 'The matches that are held up, and every overtime round',
  },
  gamesToCome: {
    ...manager,
    method: 'GET',
    path: '/{kind}/overtime/games/',
    summary: 'The next games that a round or a new quarter game can name',
  },
  openOvertimeRound: {
    ...manager,
    method: 'POST',
    path: '/{kind}/overtime/rounds/',
    status: 201,
    summary: 'Name a team whose score the players of level matches guess',
  },
  moveOvertimeDeadline: {
    ...manager,
    method: 'PUT',
    path: '/{kind}/overtime/rounds/{id}/',
    summary: 'Change the deadline of a round whose guesses are still sealed',
  },
  replaceQuarterGame: {
    ...manager,
    method: 'POST',
    path: '/{kind}/overtime/quarter-game/',
    summary: 'Name another game in place of a quarter game that was called off',
  },
} as const satisfies CallTable;
