import { route } from '../http/route';
import { listReleases } from './list-releases';
import { entriesOf, liveReleases } from './live-releases';

export const releaseRoutes = [
  route('liveEntries', async ({ services }) => entriesOf(await liveReleases(services))),

  route('listReleases', ({ services }) => listReleases(services.db)),
];
