import { CONTRACT_VERSION, REMOTE_LIST_ID } from '@drawsheet/contracts';
import type { RemoteList, RemoteModule, RemoteName } from '@drawsheet/contracts';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ReactNode } from 'react';
import { UnavailableError } from '../loading/load-states';

type Remote = RemoteModule<ReactNode>;

/** As long as a chunk may take. The runtime's own limit for an entry is 20 seconds. */
const ENTRY_TIMEOUT_MS = 120_000;

/** The runtime gives this failure no code of its own. */
const SHARED_MISMATCH = /does not satisfy the requirement/;

const INCOMPATIBLE =
  'It was made for another version of the site. Reload the page, and tell a manager if that does not help.';

function entryOf(name: RemoteName): string | undefined {
  const inlined = document.getElementById(REMOTE_LIST_ID)?.textContent ?? '{}';
  return (JSON.parse(inlined) as RemoteList)[name];
}

/** Fetches a remote's `App`, from the release that the server named when it sent this page. */
export async function loadRemoteApp(name: RemoteName): Promise<Remote['App']> {
  const entry = entryOf(name);
  if (!entry) throw new UnavailableError('This part of the site is not installed yet.');
  registerPlugins([{ name: 'entry-timeout', createScript: () => ({ timeout: ENTRY_TIMEOUT_MS }) }]);
  registerRemotes([{ name, entry }]);
  const remote = await loadRemote<Partial<Remote>>(`${name}/remote`).catch((cause: unknown) => {
    throw SHARED_MISMATCH.test(String(cause))
      ? new UnavailableError(INCOMPATIBLE, { cause })
      : cause;
  });
  if (remote?.contractVersion !== CONTRACT_VERSION || !remote.App)
    throw new UnavailableError(INCOMPATIBLE);
  return remote.App;
}
