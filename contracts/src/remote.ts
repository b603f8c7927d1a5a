import { LEAGUE_KINDS } from '@drawsheet/rules';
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

/** The URL of each live remote's entry. The server inlines it in the page, as JSON. */
export type RemoteList = Partial<Record<RemoteName, string>>;

/** The id of the element that holds the `RemoteList`. */
export const REMOTE_LIST_ID = 'remotes';

/** The remote that the shell mounts at a path, so that the server can have it fetched early. */
export function remoteAt(path: string): RemoteName | undefined {
  const [, first, second] = path.toLowerCase().split('/');
  if (first === 'general-panel') return 'admin';
  return LEAGUE_KINDS.find((kind) => kind === (first === 'rules' ? second : first));
}
