import type { FastifyHelmetOptions } from '@fastify/helmet';

const SELF = "'self'";
const NONE = "'none'";

export function securityHeaders(
  publicUrl: string,
  formTargets: readonly string[],
): FastifyHelmetOptions {
  return {
    // On plain HTTP, as on a laptop, asking for HTTPS would break the site.
    hsts: publicUrl.startsWith('https:') && { includeSubDomains: false },
    frameguard: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        scriptSrc: [SELF],
        // Ant Design and the toasts write their styles at run time.
        styleSrc: [SELF, "'unsafe-inline'"],
        imgSrc: [SELF, 'data:'],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF, ...formTargets],
        frameAncestors: [NONE],
      },
    },
  };
}
