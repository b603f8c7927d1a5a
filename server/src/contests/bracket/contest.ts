import { bracketBody, bracketSettings } from '@drawsheet/contracts/schemas';
import { shapeOf } from '@drawsheet/rules';
import { z } from 'zod';
import { poolContest } from '../../pools/pool-contest';
import type { PoolFormat } from '../../pools/state/pool';
import { checkBracket } from './desk';
import { bracketDue, judgeBracket } from './judge';
import { keepLock } from './keep-lock';
import { misfitsOf } from './misfits';
import { plans } from './plans';
import { presentBracket, presentField } from './present-bracket';
import { roundFor } from './round-for';
import { bracketRoutes } from './routes';
import { mergeSeeds, setUpField, takeSeeds, vetRoundPoints } from './set-field';
import { isOver, tableOf } from './standings';
import { hasLocked, isFieldKnown, PICKS_ROUND } from './state';
import type { BracketShapes } from './state';
import { loadField } from './stored-field';
import { bracketInWords } from './words';

const format: PoolFormat<BracketShapes> = {
  id: 'bracket',
  name: 'Bracket challenge',
  settings: bracketSettings,
  body: bracketBody,
  hasRoundPrizes: true,
  pitch: {
    tagline: 'Call the whole playoff',
    steps: ({ round_points }) => [
      'Pick the winner of every playoff game before the first one kicks off.',
      `Round by round, a right pick earns ${round_points.join(', ')} points.`,
      'The most points win. A guess at the final’s total breaks a tie.',
    ],
  },
  toDo: (pool) =>
    isFieldKnown(pool)
      ? null
      : {
          text: 'Brackets open once the teams and their seeds are known. People can join now.',
          action: 'Choose the teams',
          page: '/Field',
        },
  plans,
  setUp: setUpField,
  loadOwn: loadField,
  ownInFile: {
    write: ({ own }) => own,
    read: z.array(z.array(z.int().nullable())).refine(shapeOf, 'No bracket has such a field'),
  },
  describe: (pool) => ({ field: presentField(pool) }),
  liveAnswers: (pool) => ({ getBracket: presentBracket(pool) }),
  vetSettings: ({ own }, { round_points }) => vetRoundPoints(own, round_points, 'round_points'),
  lockRule: () => 'first_round',
  entryLimit: ({ entries }) => entries,
  entryBar: (pool) => (hasLocked(pool) ? 'Entry closed when the first game kicked off' : null),
  roundOf: () => PICKS_ROUND,
  judge: (pool, _entry, body, stored) => judgeBracket(pool, body, stored.get(PICKS_ROUND)),
  lockedPart: (pool, _round, picks) => (hasLocked(pool) ? picks : null),
  inWords: (pool, _round, picks) => bracketInWords(pool, picks),
  due: (pool, _entry, stored) => bracketDue(pool, stored.get(PICKS_ROUND)),
  standings: tableOf,
  isOver,
  roundFor,
  gameStored: (change, _before, after) => keepLock(change, after),
  gamesChanged: takeSeeds,
  gameWarnings: (pool, { id }) => [misfitsOf(pool).get(id) ?? []].flat(),
  withTeams: (picks, rename) => ({ ...picks, rounds: picks.rounds.map((won) => won.map(rename)) }),
  mergeTeams: mergeSeeds,
};

export const bracket = poolContest({
  formats: [format],
  routes: bracketRoutes,
  desk: [checkBracket],
});
