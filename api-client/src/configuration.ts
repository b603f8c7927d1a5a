export interface ClientConfiguration {
  baseUrl: string;
  /** The paths, below `baseUrl`, to which a `refresh_token` is posted to renew or to revoke it. */
  sessionPaths?: { refresh: string; revoke: string };
}

export const configuration: ClientConfiguration = { baseUrl: '/api' };

/** The shell calls this once, so that the client itself knows no endpoint. */
export function configureClient(changes: Partial<ClientConfiguration>): void {
  Object.assign(configuration, changes);
}
