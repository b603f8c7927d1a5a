import { LEAGUE_KINDS } from '@drawsheet/rules';
import contract from './contract-version.json';

/** Raised only when the shell can no longer run a remote built for the version before. */
export const CONTRACT_VERSION = contract.version;

export const REMOTE_NAMES = [...LEAGUE_KINDS, 'admin'] as const;
export const BUNDLE_NAMES = ['shell', ...REMOTE_NAMES] as const;

export type RemoteName = (typeof REMOTE_NAMES)[number];
export type BundleName = (typeof BUNDLE_NAMES)[number];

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

/** The URL of each live bundle's entry. The server inlines it in the page, as JSON. */
export type EntryList = Partial<Record<BundleName, string>>;

/** The id of the element that holds the `EntryList`. */
export const ENTRY_LIST_ID = 'entries';

/** The remote that the shell mounts at a path, so that the server can have it fetched early. */
export function remoteAt(path: string): RemoteName | undefined {
  const [, first, second] = path.toLowerCase().split('/');
  if (first === 'general-panel') return 'admin';
  return LEAGUE_KINDS.find((kind) => kind === (first === 'rules' ? second : first));
}
