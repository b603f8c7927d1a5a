import Fastify from 'fastify';
import type { FastifyInstance } from 'fastify';
import { serveWeb } from '../hosting/web/serve-web';
import { holdStreams } from '../league/live/streams';
import type { Services } from '../league/state/services';
import { compressAndTag } from '../platform/http/compress-and-tag';
import { logByTheTurn, RequestLog } from '../platform/http/request-log';
import { serveMetrics } from '../platform/http/serve-metrics';
import { randomText } from '../platform/secrets';
import { serveApi } from './api/serve-api';
import { ROUTES } from './routes';

/** `true`, the number of proxies, or their addresses. */
function trustedProxies(
  setting = 'false',
): boolean | string | ((_: string, hop: number) => boolean) {
  if (setting === 'true' || setting === 'false') return setting === 'true';
  return /^\d+$/.test(setting) ? (_, hop) => hop < Number(setting) : setting;
}

export async function buildApp(services: Services): Promise<FastifyInstance> {
  const { LOG_LEVEL, TRUST_PROXY } = services.config;
  const app = Fastify({
    logger: {
      // At a terminal, a line for each request would bury what the operator needs to read.
      level: LOG_LEVEL ?? (process.stdout.isTTY ? 'warn' : 'info'),
      // The route, not the address: addresses can hold reset tokens.
      serializers: { req: ({ method, routeOptions }) => ({ method, route: routeOptions.url }) },
      stream: logByTheTurn,
    },
    logController: new RequestLog(),
    // Every answer carries it, so it is short.
    genReqId: () => randomText(9, 'base64url'),
    trustProxy: trustedProxies(TRUST_PROXY),
    routerOptions: { ignoreTrailingSlash: true },
  });
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  app.addHook('onClose', () => Promise.resolve(services.leagues.clear()));
  services.arrivals.watch(app.server);
  compressAndTag(app);
  await serveMetrics(app, services);
  holdStreams(app, services);
  serveWeb(app, services);
  await app.register((api) => serveApi(api, services, ROUTES), { prefix: '/api' });
  return app;
}
