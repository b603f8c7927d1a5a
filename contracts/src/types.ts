import type { z } from 'zod';
import type { Page } from './call';
import type { calls } from './calls';
import type { schemas } from './schemas';

export type CallName = keyof typeof calls;
export type CallOf<N extends CallName> = (typeof calls)[N];
export type SchemasOf<N extends CallName> = (typeof schemas)[N];

type PathNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PathNames<Rest>
  : never;

type ParamNames<N extends CallName> = Exclude<PathNames<CallOf<N>['path']>, 'kind' | 'closeWindow'>;

/** A parameter named `id` or `…Id` is a number; any other is text. */
export type Params<N extends CallName> = {
  [Name in ParamNames<N>]: Name extends 'id' | `${string}Id` ? number : string;
};

type Paging<N extends CallName> =
  CallOf<N> extends { paged: true } ? { limit?: number; offset?: number } : unknown;

export type Query<N extends CallName> = Paging<N> &
  (SchemasOf<N> extends { query: infer Schema } ? z.output<Schema> : unknown);

export type Body<N extends CallName> =
  SchemasOf<N> extends { body: infer Schema } ? z.output<Schema> : never;

/** The JSON that a call answers with. */
export type Output<N extends CallName> = z.output<SchemasOf<N>['response']>;

export type Item<N extends CallName> = Output<N> extends (infer T)[] ? T : never;

/** A call's answer, with the total where it is paged. */
export type Answer<N extends CallName> =
  CallOf<N> extends { paged: true } ? Page<Item<N>> : Output<N>;
