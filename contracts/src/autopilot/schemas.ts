import { GAME_TYPES } from '@drawsheet/rules';
import { z } from 'zod';
import { flag, instant, notice, weekNumber, weekQuery } from '../fields';
import type { SchemasFor } from '../fields';
import { game } from '../games/schemas';
import type { autopilotCalls } from './calls';

const switches = z.object({ enabled: flag, sheets: flag, overtime: flag, postseason: flag });

const autopilot = switches.extend({
  /** The next sheet that it will publish. */
  next_sheet: z.object({ week: z.int(), at: instant }).nullable(),
  /** What it has tried and could not do. */
  problems: z.array(z.string()),
});

export const autopilotSchemas = {
  getAutopilot: { response: autopilot },
  updateAutopilot: { body: switches.partial(), response: autopilot },
  proposeSheet: {
    query: weekQuery,
    response: z.object({
      week: z.int(),
      games: z.array(z.object({ game, type: z.enum(GAME_TYPES), reason: z.string().nullable() })),
      /** Why it cannot be published. */
      refusal: z.string().nullable(),
    }),
  },
  publishSheet: { body: z.object({ week: weekNumber }), response: notice },
} satisfies SchemasFor<typeof autopilotCalls>;
