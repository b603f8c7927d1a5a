import { REMOTE_LIST_ID, remoteAt } from '@drawsheet/contracts';
import type { RemoteList } from '@drawsheet/contracts';
import type { Release } from './releases';

function preloadLink(url: string): string {
  return `<link rel="preload" as="${url.endsWith('.css') ? 'style' : 'script'}" href="${encodeURI(url)}">`;
}

/**
 * The shell's page, told where the remotes are. The remote that `path` needs is fetched alongside
 * the shell, not after it.
 */
export function renderPage(template: string, releases: Release[], path: string): string {
  const list: RemoteList = Object.fromEntries(releases.map(({ name, entry }) => [name, entry]));
  const json = JSON.stringify(list).replaceAll('<', '\\u003c');
  const needed = releases.find(({ name }) => name === remoteAt(path));
  const additions = [
    `<script type="application/json" id="${REMOTE_LIST_ID}">${json}</script>`,
    ...(needed ? [needed.entry, ...needed.preload].map(preloadLink) : []),
  ];
  return template.replace('</head>', (end) => additions.join('') + end);
}
