import { ENTRY_LIST_ID, remoteAt } from '@drawsheet/contracts';
import type { EntryList } from '@drawsheet/contracts';
import { api } from '../api/api';

const CHECK_PATIENCE_MS = 3000;

/** The releases that were live when this page was sent. The tab keeps them until it reloads. */
export function ownEntries(): EntryList {
  return JSON.parse(document.getElementById(ENTRY_LIST_ID)?.textContent ?? '{}') as EntryList;
}

/** The live entries that a reload of this path would bring. Another area's release is no news. */
export function newEntries(live: EntryList, path: string): string[] {
  const own = ownEntries();
  return (['shell', remoteAt(path)] as const).flatMap((name) =>
    name && live[name] !== own[name] ? (live[name] ?? []) : [],
  );
}

/** What is live now, unless the server does not say so promptly. */
export async function askWhatIsLive(): Promise<EntryList | undefined> {
  if (!ownEntries().shell) return undefined;
  return Promise.race([
    api.liveEntries().catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, CHECK_PATIENCE_MS)),
  ]);
}
