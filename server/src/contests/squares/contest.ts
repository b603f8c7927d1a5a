import { squaresBody, squaresSettings } from '@drawsheet/contracts/schemas';
import { amendPicks } from '../../pools/picks/amend-picks';
import { poolContest } from '../../pools/pool-contest';
import type { PoolFormat, Units } from '../../pools/state/pool';
import { quartersToMend } from './desk';
import { drawIfLocked, loadCommitment, sowSeed } from './draw';
import { gameStored, pushPrizes, vetGame } from './follow-game';
import { judgeClaim } from './judge-claim';
import { ownInFile } from './in-file';
import { bulletins, inWords, news } from './in-words';
import { plans, toDo } from './plans';
import { presentBoard } from './present-board';
import { payouts, resultsOf, standings } from './results';
import { routes } from './routes';
import {
  claimsIn,
  closure,
  FORMAT_ID,
  hasLocked,
  heldBy,
  holdingOf,
  isVoid,
  lockOf,
  ROUND,
} from './squares-pool';
import type { Squares } from './squares-pool';

const units: Units<Squares> = {
  names: ['square', 'squares'],
  heldBy: (pool, entry) => heldBy(pool, entry.id),
  async release(change, entry, squares) {
    await amendPicks(change, { round: ROUND, cause: 'squares were released' }, (holding, id) =>
      id === entry.id
        ? holdingOf(holding.claimed.filter((square) => !squares.includes(square)))
        : holding,
    );
  },
};

const format: PoolFormat<Squares> = {
  id: FORMAT_ID,
  name: 'Squares',
  settings: squaresSettings,
  body: squaresBody,
  isPublic: true,
  pitch: {
    tagline: 'One game, and all luck',
    steps: ({ size }) => [
      `Claim any of the ${size * size} squares before kickoff.`,
      'At kickoff, digits are drawn for the rows and the columns.',
      'After each quarter, the square with the last digits of both scores wins.',
    ],
  },
  toDo,
  figure: (pool, { id }) => ({ label: 'Squares', value: String(heldBy(pool, id).length) }),
  plans,
  setUp: sowSeed,
  loadOwn: loadCommitment,
  lockRule: () => 'first_round',
  entryLimit: () => 1,
  entryBar: closure,
  exitBar: (pool) => (hasLocked(pool) && !isVoid(pool) ? 'The digits have been drawn' : null),
  roundOf: () => ROUND,
  judge: judgeClaim,
  lockedPart: (_pool, _round, holding) => holding,
  beforeReveal: drawIfLocked,
  standings,
  liveAnswers: (pool) => ({ squaresBoard: presentBoard(pool) }),
  isOver: (pool) => resultsOf(pool).periods.every(({ square }) => square !== null),
  units,
  payouts,
  isVoid,
  // Its one game is the manager's choice.
  roundFor: () => null,
  vetGame,
  gameStored,
  gamesChanged: pushPrizes,
  ownInFile,
  inWords,
  news,
  bulletins,
  resultInWords: () => null,

  due(pool, entry) {
    const locksAt = lockOf(pool);
    const canClaim = !closure(pool) && claimsIn(pool).includes(null);
    if (locksAt === undefined || !canClaim || heldBy(pool, entry.id).length > 0) return null;
    return { round: ROUND, locksAt, summary: 'Squares to choose' };
  },
};

export const squares = poolContest({ formats: [format], routes, desk: [quartersToMend] });
