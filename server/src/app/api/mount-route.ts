import { calls, IMPORT_LIMITS, pathInDialect } from '@drawsheet/contracts';
import type { Call, Page } from '@drawsheet/contracts';
import type { LeagueKind } from '@drawsheet/rules';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { countAttempt } from '../../identity/accounts/throttle';
import type { LeagueRoute, RouteOptions } from '../../league/routing/route';
import { leagueOfRequest } from '../../league/seasons/find-league';
import type { League } from '../../league/state/league';
import type { Services } from '../../league/state/services';
import type { Arrival } from '../../platform/arrivals';
import { errorHandler } from '../../platform/http/errors';
import { answerOnce } from '../../platform/http/once';
import type { Once } from '../../platform/http/once';
import type { Caller } from '../../platform/http/route';
import { routeSchema } from '../../platform/http/route-schema';
import { JSON_TYPE } from '../../platform/http/serialized';
import { turnstile } from '../../platform/in-slices';
import { perObject } from '../../platform/per-object';
import { admit, admitToLeague } from './access';
import { answerOnCopy } from './answer-on-copy';
import { sharedAnswer } from './shared-answers';
import type { Answer } from './shared-answers';

interface Admitted {
  caller: Caller | null;
  league?: League;
  arrival?: Arrival;
}

export const ADMITTED = 'admitted';

/** Checking a megabyte of faults takes seconds, so only a manager may send as much JSON. */
function bodyLimitOf({ access, upload }: Call): number {
  if (access === 'manager' || access === 'superuser') return upload ? IMPORT_LIMITS.bytes : 2 ** 20;
  return upload ? 2 ** 20 : 100 * 2 ** 10;
}

/** After a final, hundreds of reads wait for the same results. A save must not wait for them all. */
const turnstileOf = perObject<Services, () => Promise<void>>(turnstile);

const admitted = (request: FastifyRequest): Admitted => request.getDecorator<Admitted>(ADMITTED);

/** Serves one call. The caller is checked before the input, so a stranger learns nothing from a 400. */
export function mountRoute(
  app: FastifyInstance,
  services: Services,
  route: LeagueRoute,
  kind?: LeagueKind,
): void {
  const call: Call = calls[route.name];
  const path = kind ? pathInDialect(call.path, kind) : call.path;

  const isNamedByPath = /^\/(leagues|pools)\/\{id\}\//.test(path);
  const isAboutALeague = call.inLeague ?? isNamedByPath;
  const naming: RouteOptions = isNamedByPath ? { leagueOf: 'leagues' } : route;

  const { arrivals } = services;

  async function admitCaller(request: FastifyRequest): Promise<void> {
    if (arrivals.intake) await arrivals.intake;
    admitted(request).caller = await admit(services, call, request);
  }

  app.route({
    method: call.method,
    url: path.replace(/\{(\w+)\}/g, ':$1'),
    schema: {
      operationId: [kind, route.name].filter(Boolean).join('_'),
      ...routeSchema(route.name, path),
    },
    // A HEAD must never close a window or make matches.
    exposeHeadRoute: false,
    bodyLimit: bodyLimitOf(call),
    errorHandler: errorHandler(call.errorKey),

    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store');
      request.setDecorator<Admitted>(ADMITTED, { caller: null });
      // A timed request waits for nothing until its body is in and its arrival noted.
      if (!route.timed) await admitCaller(request);
    },

    async preValidation(request) {
      request.body ??= call.upload ? Buffer.alloc(0) : {};
      if (route.timed) {
        admitted(request).arrival = arrivals.note();
        await admitCaller(request);
      }
      const { caller, arrival } = admitted(request);
      if (call.costly && caller && !caller.isSuperuser)
        await countAttempt(services, ['costly call by account', `${route.name}:${caller.id}`]);
      if (!isAboutALeague) return;
      const asking = { services, caller, kind, asked: arrival?.at };
      const league = await leagueOfRequest(asking, request, naming);
      admitToLeague(call, caller, league);
      admitted(request).league = route.open ? await route.open(services.db, league) : league;
      if (call.method === 'GET') await turnstileOf(services)();
    },

    ...(route.timed && {
      onSend(request, _reply, _payload, done) {
        const { arrival } = admitted(request);
        if (arrival) arrivals.forget(arrival);
        done();
      },
    }),

    async handler(request, reply) {
      const { params, query, body } = request;
      const { caller, league, arrival } = admitted(request);
      const context = {
        caller,
        league,
        arrival,
        services,
        kind,
        params,
        query,
        body,
        request,
        reply,
      };
      reply.code(call.status ?? 200);
      if (call.idempotent && caller) {
        const handle = (once: Once): unknown => route.handler({ ...context, once } as never);
        return answerOnce(services.db, caller.id, request, handle);
      }
      if (route.isHeavy && (await route.isHeavy(context as never))) {
        const portable = { caller, kind, params, query, body };
        const bytes = await answerOnCopy(services, route.name, league, portable);
        reply.type(JSON_TYPE);
        return bytes;
      }
      const compute = async (): Promise<Answer> => {
        const result = await route.handler(context as never);
        if (!call.paged) return { body: result };
        const { items, total } = result as Page<unknown>;
        return { body: items, total };
      };
      const isShared = league && route.isShared?.(context as never);
      const answer = await (isShared ? sharedAnswer(league, reply, compute) : compute());
      if (call.paged) reply.header('x-total-count', answer.total);
      return answer.body;
    },
  });
}
