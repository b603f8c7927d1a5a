import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services';

export async function serveWeb(app: FastifyInstance, { publicUrl }: Services): Promise<void> {
  await app.register(helmet, { hsts: publicUrl.startsWith('https:') });
}
