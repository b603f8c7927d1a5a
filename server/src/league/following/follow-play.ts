import { groupBy, indexById } from '@drawsheet/rules';
import type { LeagueKind } from '@drawsheet/rules';
import { batches } from '../../platform/db/database';
import type { Db } from '../../platform/db/database';
import { inTurns } from '../../platform/in-slices';
import { DAY } from '../../platform/time';
import { isPaired, pairOf } from '../../sport/fixtures/fixture';
import type { Fixture } from '../../sport/fixtures/fixture';
import { fixtureOf } from '../../sport/fixtures/stored-fixtures';
import { hasOnlyGoneOn } from '../games/gone-on';
import { columnsOfPlay } from '../games/store-game';
import { playedOn } from '../state/catch-up';
import type { Played } from '../state/catch-up';
import { holdFreeLeagues, raiseVersion } from '../state/headers';
import type { FollowedFixture, League } from '../state/league';
import type { LeagueCache } from '../state/league-cache';
import type { Services } from '../state/services';
import { followFixture, tellFixture } from './follow-fixture';
import type { Link } from './tables';

// Nearly all of a game day's news is points and final scores, and is the same for hundreds of
// leagues. They share one transaction for it, and none is loaded again. Any other news, and any
// league that is busy or not in memory, is left to `followFixtures`.

const LEAGUES_A_TRANSACTION = 50;

/** `followed` is what a league holds once it has taken it. */
type InPlay = Fixture & { followed: FollowedFixture };

/** One league's game, as its fixture leaves it. */
interface Step extends Played {
  league: League;
}

async function fixturesInPlay(db: Db, kind: LeagueKind, now: number): Promise<Map<number, InPlay>> {
  const rows = await db
    .selectFrom('fixtures')
    .selectAll()
    .where('kind', '=', kind)
    .where((row) => row.between('kickoff', now - DAY, now))
    .where('status', 'in', ['live', 'final'])
    .execute();
  const fixtures = rows.map((row) => ({
    ...fixtureOf(row),
    followed: { ...row, taken: row.revision },
  }));
  return indexById(fixtures.filter(({ facts }) => isPaired(facts)));
}

function linksBehind(db: Db, leagues: number[], fixtures: number[]): Promise<Link[]> {
  return db
    .selectFrom('followed_fixtures as link')
    .innerJoin('fixtures', 'fixtures.id', 'fixture_id')
    .select(['league_id', 'fixture_id', 'game_id', 'link.revision', 'teams', 'link.kickoff'])
    .where('league_id', 'in', leagues)
    .where('fixture_id', 'in', fixtures)
    .where('declined', '=', 0)
    .whereRef('link.revision', '<>', 'fixtures.revision')
    .execute();
}

function quietStep(league: League, fixture: InPlay, link: Link): Step | null {
  const stored = league.games.get(link.game_id ?? 0);
  if (!stored || link.revision >= fixture.revision || stored.kickoff > league.now) return null;
  const told = tellFixture(league, fixture, link);
  if (link.kickoff !== told.kickoff || link.teams !== pairOf(told)) return null;
  const game = {
    ...followFixture(league, { ...told, week: stored.week, game: stored }),
    id: stored.id,
  };
  return hasOnlyGoneOn(stored, game) ? { league, game, fixture: fixture.followed } : null;
}

async function store(trx: Db, steps: Step[]): Promise<void> {
  const idsOf = (some: Step[]): number[] => some.map(({ game }) => game.id);
  const playOf = ({ game }: Step): string => JSON.stringify(columnsOfPlay(game));
  for (const [play, same] of groupBy(steps, playOf)) {
    const columns = JSON.parse(play) as ReturnType<typeof columnsOfPlay>;
    await trx.updateTable('games').set(columns).where('id', 'in', idsOf(same)).execute();
  }
  for (const [revision, same] of groupBy(steps, ({ fixture }) => fixture.revision)) {
    await trx
      .updateTable('followed_fixtures')
      .set((link) => ({
        revision,
        taken_in: link.selectFrom('leagues').select('version').whereRef('id', '=', 'league_id'),
      }))
      .where('game_id', 'in', idsOf(same))
      .execute();
  }
}

/** Gives each league that it has changed, as it was and as it is. */
async function takePlay(
  trx: Db,
  cache: Pick<LeagueCache, 'held'>,
  ids: readonly number[],
  fixtures: Map<number, InPlay>,
): Promise<[from: League, to: League][]> {
  const leagues = indexById(
    [...(await holdFreeLeagues(trx, ids))]
      .flatMap(([id, version]) => cache.held(id, version) ?? [])
      .filter((league) => league.contest.games.takesPlayQuietly(league)),
  );
  if (leagues.size === 0) return [];
  const links = await linksBehind(trx, [...leagues.keys()], [...fixtures.keys()]);
  const steps = links.flatMap((link) => {
    const [league, fixture] = [leagues.get(link.league_id), fixtures.get(link.fixture_id)];
    return (league && fixture && quietStep(league, fixture, link)) ?? [];
  });
  if (steps.length === 0) return [];
  const byLeague = [...groupBy(steps, ({ league }) => league)];
  await raiseVersion(
    trx,
    byLeague.map(([{ id }]) => id),
    'play',
  );
  await store(trx, steps);
  return byLeague.map(([league, own]) => [league, playedOn(league, league.version + 1, own)]);
}

export async function followPlay(
  { db, clock, leagues }: Services,
  kind: LeagueKind,
  followers: readonly number[],
): Promise<void> {
  const fixtures = await fixturesInPlay(db, kind, clock());
  if (fixtures.size === 0) return;
  const cache: Pick<LeagueCache, 'held'> = leagues;
  for (const ids of batches(followers, LEAGUES_A_TRANSACTION)) {
    const changed = await db.transaction().execute((trx) => takePlay(trx, cache, ids, fixtures));
    for (const [from, to] of changed) leagues.advance(from, to);
    await inTurns(changed, ([{ id }]) => leagues.changes.emit('change', id));
  }
}
