import { z } from 'zod';
import { givenPassword, user } from '../accounts/schemas';
import { line } from '../fields';
import type { SchemasFor } from '../fields';
import type { managerCalls } from './calls';

const state = z.object({ enabled: z.boolean() });
const code = z.object({ code: line('Enter the code from your authenticator app', 12) });

export const managerSchemas = {
  setRole: { body: z.object({ is_superuser: z.boolean() }), response: user },
  twoFactor: { response: state },
  beginTwoFactor: {
    body: z.object({ current_password: givenPassword }),
    response: z.object({ secret: z.string(), uri: z.string() }),
  },
  confirmTwoFactor: { body: code, response: state },
  endTwoFactor: { body: code, response: state },
} satisfies SchemasFor<typeof managerCalls>;
