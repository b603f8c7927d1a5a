import { SPORT_OF_KIND } from '@drawsheet/contracts';
import { survivorBody, survivorSettings } from '@drawsheet/contracts/schemas';
import { isWonOutright, takesEntries } from '@drawsheet/rules';
import type { Instant, LeagueKind } from '@drawsheet/rules';
import { z } from 'zod';
import { poolContest } from '../../pools/pool-contest';
import { weeksLeft } from '../../pools/starting/time-left';
import { isLocked } from '../../pools/state/pool';
import type { PoolFormat, PoolPlan } from '../../pools/state/pool';
import { checkComebacks, followComebacks, loadExcuses } from './comebacks';
import { due, judge, teamName } from './picks';
import { survivorRoutes } from './routes';
import { presentBoard, standings } from './standings';
import { playOf, roundsOf } from './state';
import type { SurvivorShapes } from './state';
import { lockVoidGames, tellOfVoidPicks } from './void-games';
import { figure, resultInWords, steps } from './words';

function planOf(kind: LeagueKind, now: Instant): PoolPlan<SurvivorShapes> {
  const sport = SPORT_OF_KIND[kind];
  const { span, ...timing } = weeksLeft(kind, now);
  return {
    ...timing,
    id: `survivor-${sport}`,
    name: `Survivor: ${sport} football`,
    summary: `Name one winner a week, for up to ${span}.`,
  };
}

const format: PoolFormat<SurvivorShapes> = {
  id: 'survivor',
  name: 'Survivor',
  pitch: { tagline: 'One winner a week', steps },
  settings: survivorSettings,
  body: survivorBody,
  judgesAllRounds: true,
  plans: (now) => [planOf('kfl', now), planOf('cfl', now)],
  loadOwn: loadExcuses,
  ownInFile: {
    write: ({ own }) => own,
    read: z.array(z.object({ entry_id: z.int(), round: z.int(), created_at: z.int() })),
  },
  lockRule: () => 'each_game',
  entryLimit: ({ entries }) => entries,
  entryBar: (pool) =>
    takesEntries(roundsOf(pool), pool.now)
      ? null
      : 'Entry closed at the last kickoff of the first round',
  roundOf: ({ round }) => round,
  judge,
  lockedPart: (pool, _round, pick) => (isLocked(pool, pick.game ?? 0) ? pick : null),
  inWords: (pool, round, { team }) =>
    team ? [{ subject: `Round ${round}`, pick: teamName(pool, team) }] : [],
  withTeams: (pick, rename) => ({ ...pick, team: pick.team && rename(pick.team) }),
  due,
  duesFollowResults: true,
  standings,
  liveAnswers: (pool) => ({ survivorBoard: presentBoard(pool) }),
  figure,
  resultInWords,
  isOver: (pool) => playOf(pool).endedIn !== null,
  isOpenEnded: (pool) => !isWonOutright(playOf(pool)),
  async gameStored(change, before, after) {
    if (!before) return;
    await tellOfVoidPicks(change, before, after);
    await followComebacks(change, before, after);
  },
  gamesChanged: lockVoidGames,
};

export const survivor = poolContest({
  formats: [format],
  routes: survivorRoutes,
  desk: [checkComebacks],
});
