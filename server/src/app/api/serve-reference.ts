import swagger from '@fastify/swagger';
import type { StaticDocumentSpec } from '@fastify/swagger';
import Fastify from 'fastify';
import type { FastifyInstance } from 'fastify';
import { perObject } from '../../platform/per-object';

const PATH = '/reference';

/**
 * Runs in the page. The document has no `$ref`, and Swagger UI's search for them would freeze the
 * page for seconds at each click.
 */
const withoutRefs = (): { fn: object } => ({
  fn: {
    resolveSubtree: (document: object, path: string[]) =>
      Promise.resolve({
        errors: [],
        spec: path.reduce((part, key) => Reflect.get(part, key) as object, document),
      }),
  },
});

/** An app of its own, made at the first visit: its plugin would be a sixth of every start. */
const referenceOf = perObject(async (api: FastifyInstance) => {
  const { default: swaggerUi } = await import('@fastify/swagger-ui');
  const document = api.swagger() as StaticDocumentSpec['document'];
  const app = Fastify({ routerOptions: { ignoreTrailingSlash: true } });
  await app.register(swagger, { mode: 'static', specification: { document } });
  await app.register(swaggerUi, {
    routePrefix: api.prefix + PATH,
    uiConfig: { docExpansion: 'none', filter: true, tagsSorter: 'alpha', plugins: [withoutRefs] },
    theme: { title: 'Drawsheet API' },
  });
  return { app };
});

export function serveReference(api: FastifyInstance): void {
  for (const path of [PATH, `${PATH}/*`]) {
    api.get(path, { schema: { hide: true } }, async ({ url }, reply) => {
      const { app } = await referenceOf(api);
      const { statusCode, headers, rawPayload } = await app.inject(url);
      const { 'content-type': type, location } = headers;
      reply.code(statusCode).type(String(type ?? 'text/plain'));
      return (location ? reply.header('location', location) : reply).send(rawPayload);
    });
  }
}
