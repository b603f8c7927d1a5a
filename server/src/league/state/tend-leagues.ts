import { batches } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import { DAY } from '../../platform/time';
import type { League } from './league';
import { firstAfter, turningPointsOf } from './moments';
import { recentLeagues } from './recent-leagues';
import type { LeagueQuery } from './recent-leagues';
import type { LeagueJob, Services } from './services';

declare module '../../platform/db/tables' {
  interface Tables {
    /** How each job last found each league, and when it must look again even if nothing changes. */
    league_visits: {
      job: string;
      league_id: number;
      version: number;
      visited_at: number;
      due_at: number;
    };
  }
}

type Visit = Tables['league_visits'];

/** For what changes no version and rings no alarm, such as a player who turns a mail back on. */
const LONGEST_ABSENCE = DAY;

export interface Tending<State = League> extends Pick<LeagueJob, 'kind' | 'every' | 'enabled'> {
  among?: (leagues: LeagueQuery, db: Db) => LeagueQuery;
  /** It goes by how the league stands, not by what happened. `again` asks for the job's next run too. */
  tend: (services: Services, league: State) => Promise<'again' | undefined> | Promise<void>;
}

async function nextAlarm(db: Db, league: League): Promise<number> {
  const alarms = [
    ...turningPointsOf(league),
    ...league.weeks.map(({ startsAt }) => startsAt),
    ...(await league.contest.alarms(db, league)),
  ];
  return Math.min(firstAfter(alarms, league.now), league.now + LONGEST_ABSENCE);
}

async function record(db: Db, visits: Visit[]): Promise<void> {
  await db
    .insertInto('league_visits')
    .values(visits)
    .onConflict((existing) =>
      existing.columns(['job', 'league_id']).doUpdateSet((row) => ({
        version: row.ref('excluded.version'),
        visited_at: row.ref('excluded.visited_at'),
        due_at: row.ref('excluded.due_at'),
      })),
    )
    .execute();
}

/**
 * A recurring job that visits a league only if it has changed, or one of its alarms has passed, since
 * the last visit by any server. So an idle league is not even loaded. One that fails holds up no other.
 */
export function tendLeagues({ among = (all) => all, tend, ...job }: Tending): LeagueJob {
  async function visit(services: Services, id: number): Promise<Visit> {
    await services.leagues.scoring;
    const visited_at = services.clock();
    const league = await services.leagues.read(id);
    const isDone = (await tend(services, league)) !== 'again';
    const due_at = isDone ? await nextAlarm(services.db, league) : visited_at;
    return { job: job.kind, league_id: id, version: league.version, visited_at, due_at };
  }

  async function run(services: Services): Promise<void> {
    const { db, clock } = services;
    const due = await among(recentLeagues(services), db)
      .where((row) =>
        row.not(
          row.exists(
            row
              .selectFrom('league_visits as visit')
              .select('job')
              .where('job', '=', job.kind)
              .whereRef('visit.league_id', '=', 'leagues.id')
              .whereRef('visit.version', '=', 'leagues.version')
              .where('visited_at', '<=', clock())
              .where('due_at', '>', clock()),
          ),
        ),
      )
      .execute();
    const faults: unknown[] = [];
    for (const some of batches(due, 100)) {
      const visits: Visit[] = [];
      for (const { id } of some) {
        await visit(services, id).then(
          (done) => visits.push(done),
          (fault) => faults.push(fault),
        );
      }
      if (visits.length > 0) await record(db, visits);
    }
    if (faults.length > 0) throw faults[0];
  }

  return { ...job, run };
}
