import { calls, MAX_PAGE_SIZE } from '@drawsheet/contracts';
import type { Call, CallName } from '@drawsheet/contracts';
import { id, MAX_INTEGER, schemas, wholeNumber } from '@drawsheet/contracts/schemas';
import type { CallSchemas } from '@drawsheet/contracts/schemas';
import type { FastifySchema } from 'fastify';
import { z } from 'zod';

const paging = {
  limit: wholeNumber(1, MAX_PAGE_SIZE).optional(),
  offset: wholeNumber(0, MAX_INTEGER).optional(),
};

/** The router takes no longer segment, and PostgreSQL no text with a NUL. */
const pathText = z
  .string()
  .max(100)
  .refine((text) => !text.includes('\0'), 'The address holds a character that is not allowed');

const KEY_FORM = 'Use 1 to 255 characters for the Idempotency-Key';

const keyHeader = z.looseObject({
  'idempotency-key': z
    .string()
    .min(1, KEY_FORM)
    .max(255, KEY_FORM)
    .optional()
    .describe('A repeat with this key answers as the first did, and does nothing more.'),
});

const errorBody = z.looseObject({
  message: z.string(),
  code: z.string(),
  fields: z.record(z.string(), z.array(z.string())).optional(),
});

const fieldErrors = z.record(z.string(), z.array(z.string()));

/** The first word of a path that says what it is about, which is its heading in the reference. */
const subjectOf = ({ path }: Call): string =>
  path
    .split('/')
    .find((word) => !['', '{kind}', 'shared'].includes(word))
    ?.replace('-{kind}', '') ?? '';

function schemaOf(name: CallName, path: string): FastifySchema {
  const call: Call = calls[name];
  const { query, body, response }: CallSchemas = schemas[name];
  const params = [...path.matchAll(/\{(\w+)\}/g)].map(([, param = '']) => {
    return [param, /^id$|Id$/.test(param) ? id : pathText] as const;
  });
  return {
    tags: [subjectOf(call)],
    summary: call.summary,
    description: `Access: ${call.access}.`,
    security: call.access === 'public' ? [] : [{ bearer: [] }],
    ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
    querystring: z.object({
      ...(call.inLeague && { league: id.optional() }),
      ...(call.paged && paging),
      ...query?.shape,
    }),
    ...(call.idempotent && { headers: keyHeader }),
    ...(body && { body }),
    response: {
      ...(!call.raw && { [call.status ?? 200]: response }),
      ...(call.errorKey === 'bare' && { 400: fieldErrors }),
      '4xx': errorBody,
    },
  };
}

/** A call's dialects have the same parameters and share one, since each schema is compiled at its first use. */
const made = new Map<CallName, FastifySchema>();

/** What Fastify validates a call with, and what the OpenAPI document says of it. */
export function routeSchema(name: CallName, path: string): FastifySchema {
  const schema = made.get(name) ?? schemaOf(name, path);
  made.set(name, schema);
  return schema;
}
