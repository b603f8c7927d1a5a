import { z } from 'zod';
import { givenPassword } from '../accounts/schemas';
import { notice } from '../fields';
import type { SchemasFor } from '../fields';
import type { privacyCalls } from './calls';

export const privacySchemas = {
  downloadOwnData: { response: z.unknown() },
  closeAccount: { body: z.object({ current_password: givenPassword }), response: notice },
} satisfies SchemasFor<typeof privacyCalls>;
