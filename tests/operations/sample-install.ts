import { calls, pathOf } from '@drawsheet/contracts';
import type { Call, CallName } from '@drawsheet/contracts';
import { LEAGUE_KINDS } from '@drawsheet/rules';
import type { TestServer } from '@drawsheet/server/testing/test-server';
import { finishRound, stageLeague, stagePlayoff } from '../support/fixtures';
import type { Actor } from '../support/fixtures';

/** These tell of the running server, not of what it has stored. */
const PASSING: readonly string[] = [
  'health',
  'listReleases',
  'liveEntries',
  'desk',
  'mailStatus',
  'listWaitingMail',
];

const PLAIN_READS = Object.entries<Call>(calls)
  .filter(
    ([name, { method, raw, demo }]) => method === 'GET' && !raw && !demo && !PASSING.includes(name),
  )
  .filter(([name]) => !name.endsWith('ByGet'))
  .filter(([, { path }]) => !/\{(?!kind\})/.test(path))
  .map(([name]) => name as CallName);

/**
 * A CFL season played to its champion, and a KFL season with a corrected score and a card
 * in an open week.
 */
export async function fillInstall(server: TestServer) {
  const cfl = await stagePlayoff(server, 'cfl');
  await cfl.league.saveCard(cfl.home, 'home');
  await cfl.league.saveCard(cfl.road, 'away');
  await finishRound(cfl.league, cfl.week);
  await server.runJobs();

  await server.travelTo('2024-09-03T12:00:00Z');
  const kfl = await stageLeague(server, 'kfl', cfl.league.players, 2024);
  const [ann, bob] = kfl.players;
  const conference = await kfl.manager.createConference({ body: { name: 'North' } });
  await kfl.manager.createDivision({ body: { name: 'Lakes', conference: conference.id } });
  const [game] = await kfl.addSheet(1);
  const match = await kfl.pair(ann, bob);
  await kfl.saveCard(ann, 'home');
  await kfl.saveCard(bob, 'away');
  await kfl.lock(1);
  await kfl.finish(1);
  await kfl.score(game, [30, 24]);
  await kfl.begin(2);
  await kfl.addSheet(2);
  await kfl.pair(bob, ann, 2);
  await kfl.saveCard(ann, 'away');
  await server.runJobs();

  const paths = [
    ...LEAGUE_KINDS.flatMap((kind) => PLAIN_READS.map((name) => pathOf(name, { kind }, {}))),
    pathOf('matchup', { kind: 'cfl' }, cfl.match),
    pathOf('matchup', { kind: 'kfl' }, match),
  ];
  return { player: ann, paths: [...new Set(paths)] };
}

/** By path, for those that this user may read. */
export async function recordAnswers(user: Actor, paths: string[]) {
  const answers: Record<string, unknown> = {};
  for (const path of paths) {
    const { status, body } = await user.request('GET', path);
    if (status === 200) answers[path] = body;
  }
  return answers;
}
