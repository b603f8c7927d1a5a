import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';

export const JSON_TYPE = 'application/json; charset=utf-8';

async function* unhurried(
  pieces: Iterable<string> | AsyncIterable<string>,
): AsyncGenerator<string> {
  for await (const piece of pieces) {
    yield piece;
    await nextTurn();
  }
}

/** Each piece is made as the client takes the last, and other requests are answered in between. */
export const streamOf = (pieces: Iterable<string> | AsyncIterable<string>): Readable =>
  Readable.from(unhurried(pieces), { objectMode: false });

/** A further field of a JSON object: a list, with each part read only when its turn has come. */
export async function* listField<Part>(
  name: string,
  parts: Iterable<Part> | AsyncIterable<Part>,
  read: (part: Part) => unknown[] | Promise<unknown[]>,
): AsyncGenerator<string> {
  let separator = '';
  yield `,"${name}":[`;
  for await (const part of parts) {
    const items = await read(part);
    if (items.length === 0) continue;
    yield separator + JSON.stringify(items).slice(1, -1);
    separator = ',';
  }
  yield ']';
}

/** Answers with JSON that is already text or a stream of it. No schema checks it, so a test must. */
export function serialized<Answer>(
  reply: FastifyReply,
  json: string | NodeJS.ReadableStream,
): Answer {
  reply.type(JSON_TYPE);
  return json as Answer;
}
