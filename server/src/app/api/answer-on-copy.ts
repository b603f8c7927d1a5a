import type { CallName } from '@drawsheet/contracts';
import { schemas } from '@drawsheet/contracts/schemas';
import type { CallSchemas } from '@drawsheet/contracts/schemas';
import type { League } from '../../league/state/league';
import type { Services } from '../../league/state/services';
import { queues } from '../../platform/db/queues';
import { certain } from '../../platform/refusal';
import type { Task } from '../../platform/task';
import { ROUTES } from '../routes';
import { onCopy } from './on-copy';
import type { CopyOrder } from './on-copy';

interface Order extends CopyOrder {
  name: CallName;
  request: object;
}

export const answeringOnCopy: Task<Order, ArrayBuffer> = {
  name: 'answer-on-copy',
  run: ({ name, request, ...copy }) =>
    onCopy(copy, async (services) => {
      const { handler, open } = certain(
        ROUTES.find((route) => route.name === name),
        name,
      );
      const core = copy.league ? await services.leagues.read(copy.league) : undefined;
      const league = core && open ? await open(services.db, core) : core;
      const answer = await handler({ ...request, services, league } as never);
      const { response }: CallSchemas = schemas[name];
      return new TextEncoder().encode(JSON.stringify(response.parse(answer))).buffer;
    }),
};

/** A copy can take hundreds of megabytes, so there is one at a time. */
const inTurn = queues(1);

export async function answerOnCopy(
  { config, clock, aside }: Services,
  name: CallName,
  league: League | undefined,
  request: object,
): Promise<Buffer> {
  const order = { name, config, now: league?.now ?? clock(), league: league?.id, request };
  return Buffer.from(await inTurn(0, () => aside(answeringOnCopy, order)));
}
