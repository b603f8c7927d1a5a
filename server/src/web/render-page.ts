import { ENTRY_LIST_ID, remoteAt } from '@drawsheet/contracts';
import type { Release } from '../releases/history';
import { entriesOf, fileUrl } from '../releases/live-releases';
import { escapeHtml } from '../text';

const FRONT_PAGE = /^\/(home\/?)?$/i;

/** What a bundle is about to be asked for, of which the shell's HTML says nothing. */
function filesAhead({ bundle, manifest }: Release, path: string): string[] {
  const { entry, preload, files } = manifest;
  if (bundle !== 'shell') return bundle === remoteAt(path) ? [entry, ...preload] : [];
  const fonts = Object.keys(files).filter((name) => name.endsWith('.woff2'));
  return FRONT_PAGE.test(path) ? [...fonts, ...preload] : fonts;
}

function preloadLink(url: string): string {
  const kind = url.endsWith('.css') ? 'style' : 'script';
  const as = url.endsWith('.woff2') ? 'as="font" crossorigin' : `as="${kind}"`;
  return `<link rel="preload" ${as} href="${escapeHtml(url)}">`;
}

/**
 * The shell's page, told where the remotes are. What `path` shows first is fetched alongside
 * the shell, not after it.
 */
export function renderPage(template: string, live: Release[], path: string): string {
  const json = JSON.stringify(entriesOf(live)).replaceAll('<', '\\u003c');
  const additions = [
    `<script type="application/json" id="${ENTRY_LIST_ID}">${json}</script>`,
    ...live.flatMap((release) =>
      filesAhead(release, path).map((name) => preloadLink(fileUrl(release, name))),
    ),
  ];
  return template.replace('</head>', (end) => additions.join('') + end);
}
