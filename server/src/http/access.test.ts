import { stageLeague, stageWeek, startTestServer } from '../testing';
import { anyPath, EVERY_CALL } from '../testing/every-call';

const KEPT_OUT = {
  public: [],
  user: ['visitor'],
  member: ['visitor', 'unpaid', 'outsider'],
  player: ['visitor', 'unpaid', 'outsider', 'superuser'],
  superuser: ['visitor', 'unpaid', 'outsider', 'player'],
};

describe.each(['cfl', 'kfl'] as const)('in %s', (kind) => {
  let roles, bob;
  beforeAll(async () => {
    const server = await startTestServer();
    const { league, ann, ...staged } = await stageWeek(server, kind);
    bob = staged.bob;
    await league.saveCard(ann);
    const [game] = staged.games;
    await server.services.db
      .insertInto('overtime_rounds')
      .values({ league_id: league.id, game_id: game.id, team_id: game.home_team.id, deadline: 0 })
      .execute();
    const conference = await league.manager.createConference({ body: { name: 'Atlantic' } });
    await league.manager.createDivision({ body: { name: 'East', conference: conference.id } });
    const [outsider] = (await stageLeague(server, kind, ['Cal'], 2024)).players;
    roles = {
      visitor: server.visitor,
      unpaid: await server.signUp('Dee'),
      outsider,
      player: ann,
      superuser: server.admin,
    };
  });

  test.each(EVERY_CALL.filter(({ access }) => access !== 'public'))(
    '$name is for a $access only',
    async (call) => {
      for (const role of KEPT_OUT[call.access]) {
        const { status } = await roles[role].request(
          call.method,
          anyPath(call, kind, { userId: roles[role].id }),
        );
        expect([role, status]).toEqual([role, role === 'visitor' ? 401 : 403]);
      }
    },
  );

  test.each(
    EVERY_CALL.filter(
      ({ path, access }) => path.includes('{userId}') && !['public', 'superuser'].includes(access),
    ),
  )("$name is refused another's id", async (call) => {
    for (const role of ['player', 'superuser']) {
      expect(
        (await roles[role].request(call.method, anyPath(call, kind, { userId: bob.id }))).status,
      ).toBe(403);
    }
  });
});

test('every call is in the OpenAPI document, and unknown ones get a JSON 404', async () => {
  const { visitor } = await startTestServer();
  const { paths } = (await visitor.request('GET', '/openapi.json')).body;
  const described = Object.values(paths).flatMap((path) =>
    Object.values(path).map(({ operationId }) => operationId.replace(/^.fl_/, '')),
  );
  expect(new Set(described)).toEqual(new Set(EVERY_CALL.map(({ name }) => name)));
  expect(await visitor.request('GET', '/nothing/')).toMatchObject({
    status: 404,
    body: { code: 'not_found' },
  });
  expect(await visitor.request('GET', '/health')).toMatchObject({
    status: 200,
    body: { status: 'ok' },
  });
});

test('a body that is not JSON, or is too large, is refused with the cause', async () => {
  const { visitor } = await startTestServer();
  const post = (text) =>
    visitor.request('POST', '/login/', text, { 'content-type': 'application/json' });
  expect(await post('{"email":')).toMatchObject({
    status: 400,
    body: { message: 'The body is not valid JSON' },
  });
  expect(await post(' '.repeat(2 ** 21))).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining('1 MB') },
  });
});
