import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import helmet from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { checkoutOrigins } from '../checkout/card-provider';
import type { Services } from '../services';
import { BUNDLES, folderOf, liveReleases, urlOf } from './releases';
import { renderPage } from './render-page';
import { securityHeaders } from './security-headers';

const NOT_A_PAGE = /^\/(api|static)(\/|$)/;
const HASHED_FILE = /\.[\da-f]{16}\.\w+$/;
const NOT_BUILT = 'The site is not built. Run "npm run build", then load this page again.';

/** Serves the built bundles, and the shell's page at every other path outside the API. */
export async function serveWeb(app: FastifyInstance, services: Services): Promise<void> {
  const { config, publicUrl } = services;
  await app.register(helmet, securityHeaders(publicUrl, checkoutOrigins(config)));

  for (const name of BUNDLES) {
    await app.register(fastifyStatic, {
      root: folderOf(config, name),
      prefix: urlOf(name),
      // Only a file that is named for its content may be cached for good.
      allowedPath: (path) => HASHED_FILE.test(path.replace(/\.(br|gz)$/, '')),
      immutable: true,
      maxAge: '1y',
      preCompressed: true,
      index: false,
      decorateReply: false,
      suppressWarning: true,
    });
  }

  app.get('/robots.txt', () => 'User-agent: *\nDisallow: /api/\n');

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    const [path = '/'] = url.split('?');
    if (!['GET', 'HEAD'].includes(method) || NOT_A_PAGE.test(path))
      return reply
        .code(404)
        .send({ message: 'There is nothing at this address', code: 'not_found' });

    const page = join(folderOf(config, 'shell'), 'index.html');
    const template = await readFile(page, 'utf8').catch(() => undefined);
    if (!template) return reply.code(503).send(NOT_BUILT);
    return reply
      .code(200)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(renderPage(template, await liveReleases(config), path));
  });
}
