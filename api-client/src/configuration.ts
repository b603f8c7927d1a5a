export interface ClientConfiguration {
  baseUrl: string;
  /** A call that hangs must fail in time for a player to try again before the deadline. */
  timeoutMs: number;
  /** The paths, below `baseUrl`, to which a `refresh_token` is posted to renew or to revoke it. */
  sessionPaths?: { refresh: string; revoke: string };
}

export const configuration: ClientConfiguration = { baseUrl: '/api', timeoutMs: 30_000 };

/** The shell calls this once, so that the client itself knows no endpoint. */
export function configureClient(changes: Partial<ClientConfiguration>): void {
  Object.assign(configuration, changes);
}
