/* global jest, requireOnce */

// These are the real libraries. Loading them afresh for every file would take a third of the run.
for (const name of [
  '@fastify/swagger',
  '@fastify/swagger-ui',
  'fastify',
  'fastify-type-provider-zod',
  'kysely',
  'luxon',
  'pg',
  'zod',
]) {
  jest.doMock(requireOnce.resolve(name), () => requireOnce(name));
}
