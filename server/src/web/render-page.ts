import { ENTRY_LIST_ID, remoteAt } from '@drawsheet/contracts';
import type { Release } from '../releases/history';
import { entriesOf, fileUrl } from '../releases/live-releases';
import { escapeHtml } from '../text';

function preloadLinks(release: Release): string[] {
  const { entry, preload } = release.manifest;
  return [entry, ...preload].map((name) => {
    const kind = name.endsWith('.css') ? 'style' : 'script';
    return `<link rel="preload" as="${kind}" href="${escapeHtml(fileUrl(release, name))}">`;
  });
}

/**
 * The shell's page, told where the remotes are. The remote that `path` needs is fetched alongside
 * the shell, not after it.
 */
export function renderPage(template: string, live: Release[], path: string): string {
  const json = JSON.stringify(entriesOf(live)).replaceAll('<', '\\u003c');
  const additions = [
    `<script type="application/json" id="${ENTRY_LIST_ID}">${json}</script>`,
    ...live.filter(({ bundle }) => bundle === remoteAt(path)).flatMap(preloadLinks),
  ];
  return template.replace('</head>', (end) => additions.join('') + end);
}
