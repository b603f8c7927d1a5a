import type { Call, CallName } from '@drawsheet/contracts';
import { z } from 'zod';
import { routeSchema } from '../../platform/http/route-schema';

export type Shape = z.core.JSONSchema.JSONSchema;
export type NamedCall = Call & { name: CallName };

/** The validators that the server gives a call's path, query and body. */
export function validatorsOf(call: NamedCall) {
  const path = call.path.replace(/\{(kind|closeWindow)\}/g, '');
  const { params = z.object({}), querystring, body } = routeSchema(call.name, path);
  return z.object({ params, query: querystring, ...(body && { body }) } as z.ZodRawShape);
}

const shapes = new Map<CallName, Shape>();

/** The same, as JSON Schema. */
export function shapeOf(call: NamedCall): Shape {
  if (!shapes.has(call.name))
    shapes.set(call.name, z.toJSONSchema(validatorsOf(call), { io: 'input' }));
  return shapes.get(call.name);
}

/** The shapes directly inside one, each with its field's name. An item goes by its list's. */
export function partsOf(shape: Shape, name = ''): [string, Shape][] {
  const keys = ((shape.propertyNames as Shape)?.enum ?? []) as string[];
  return [
    ...(shape.anyOf ?? []).map((choice) => [name, choice]),
    ...(shape.items ? [[name, shape.items]] : []),
    ...keys.map((key) => [key, shape.additionalProperties]),
    ...Object.entries(shape.properties ?? {}),
  ] as [string, Shape][];
}
