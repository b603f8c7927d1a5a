import { calls } from '@drawsheet/contracts';
import type { Call, CallName } from '@drawsheet/contracts';
import { LEAGUE_KINDS } from '@drawsheet/rules';
import formbody from '@fastify/formbody';
import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { version } from '../../../package.json';
import type { Services } from '../../league/state/services';
import { errorHandler } from '../../platform/http/errors';
import type { Route } from '../../platform/http/route';
import { perObject } from '../../platform/per-object';
import { found, invalid } from '../../platform/refusal';
import { ADMITTED, mountRoute } from './mount-route';
import { serveReference } from './serve-reference';

/** At its first use: compiling every schema would slow the start, and most are seldom needed. */
const compiled = perObject((schema: z.ZodType) => z.compile(schema));

function assertEveryCallHandled(routes: readonly Route[]): void {
  const handled = new Set(routes.map((route) => route.name));
  const missing = (Object.keys(calls) as CallName[]).filter((name) => !handled.has(name));
  if (missing.length > 0) throw new Error(`These calls have no handler: ${missing.join(', ')}`);
}

function mountAll(app: FastifyInstance, services: Services, routes: readonly Route[]): void {
  for (const route of routes) {
    if ((calls[route.name] as Call).demo && !services.config.demo) continue;
    const kinds = calls[route.name].path.includes('{kind}') ? LEAGUE_KINDS : [undefined];
    for (const kind of kinds) mountRoute(app, services, route, kind);
  }
}

/** Unlike Fastify's own parser, this takes an empty body: clients send one with POST and DELETE. */
function acceptJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_, text, done) => {
    try {
      done(null, text.length > 0 ? JSON.parse(String(text)) : undefined);
    } catch {
      done(invalid('body', 'The body is not valid JSON'));
    }
  });
}

function acceptAnyFile(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));
}

/** Every route comes from a call in the contracts, so none can lack an access rule. */
export async function serveApi(
  app: FastifyInstance,
  services: Services,
  routes: readonly Route[],
): Promise<void> {
  assertEveryCallHandled(routes);
  app.decorateRequest(ADMITTED, null);
  app.setErrorHandler(errorHandler());
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    const { data, error } = compiled(schema).safeParse(input);
    return error ? { error } : { value: data };
  });
  // Parsing drops whatever a response's schema does not name, so a row can leak no column.
  app.setSerializerCompiler<z.ZodType>(
    ({ schema }) =>
      (output) =>
        JSON.stringify(compiled(schema).parse(output)),
  );

  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Drawsheet', version },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
  });

  serveReference(app);

  const isUpload = (route: Route): boolean => (calls[route.name] as Call).upload === true;
  const isForm = (route: Route): boolean => (calls[route.name] as Call).form === true;
  acceptJson(app);
  mountAll(
    app,
    services,
    routes.filter((route) => !isUpload(route) && !isForm(route)),
  );
  await app.register(async (forms) => {
    await forms.register(formbody);
    mountAll(forms, services, routes.filter(isForm));
  });
  await app.register((uploads, _, done) => {
    acceptAnyFile(uploads);
    mountAll(uploads, services, routes.filter(isUpload));
    done();
  });

  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
  app.all('/*', { schema: { hide: true } }, () => found(null, 'call'));
}
