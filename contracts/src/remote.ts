import type { LeagueKind } from '@drawsheet/rules';

/** Raised only when the shell can no longer run a remote built for the version before. */
export const CONTRACT_VERSION = 1;

export type RemoteName = LeagueKind | 'admin';

export interface RemoteProps {
  /** Where the shell has mounted the remote, with no trailing slash: `/cfl/3`. */
  basePath: string;
  /** Given to the league remotes only. */
  leagueId?: number;
  /**
   * `rules`: a league remote shows its rule book alone, to a reader who may be signed out. Without a
   * `leagueId` the figures are the default ones.
   */
  view?: 'rules';
}

/** The one module that a remote exposes. `View` is what React renders. */
export interface RemoteModule<View = unknown> {
  contractVersion: number;
  App: (props: RemoteProps) => View;
}
