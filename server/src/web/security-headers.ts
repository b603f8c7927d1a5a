import type { FastifyReply } from 'fastify';
import helmet from 'helmet';

const SELF = "'self'";
const NONE = "'none'";

/** `remoteUrls` are the folders on other origins that live remotes are served from. */
export function securityHeaders(
  publicUrl: string,
  formTargets: readonly string[],
  remoteUrls: readonly string[] = [],
): (reply: FastifyReply) => void {
  const setHeaders = helmet({
    // On plain HTTP, as on a laptop, asking for HTTPS would break the site.
    hsts: publicUrl.startsWith('https:') && { includeSubDomains: false },
    frameguard: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        scriptSrc: [SELF, ...remoteUrls],
        // Ant Design and the toasts write their styles at run time.
        styleSrc: [SELF, "'unsafe-inline'", ...remoteUrls],
        imgSrc: [SELF, 'data:', ...remoteUrls],
        fontSrc: [SELF, ...remoteUrls],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF, ...formTargets],
        frameAncestors: [NONE],
      },
    },
  });
  return (reply) => setHeaders(reply.request.raw, reply.raw, () => undefined);
}
