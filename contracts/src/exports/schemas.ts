import { z } from 'zod';
import type { SchemasFor } from '../fields';
import type { exportCalls } from './calls';

const csv = { response: z.string() };

export const exportSchemas = {
  exportStandings: csv,
  exportResults: csv,
  exportCards: csv,
  exportGames: csv,
} satisfies SchemasFor<typeof exportCalls>;
