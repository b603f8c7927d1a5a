import { route } from '../http/route';
import { weekInView } from '../weeks/find-week';
import { presentHashes, presentReceipts } from './present-receipts';
import { seasonFile } from './season-file';

export const receiptRoutes = [
  route('receipts', ({ services, league, caller }) =>
    presentReceipts(services.db, league, caller.id),
  ),

  route('publishedHashes', ({ services, league, query }) =>
    presentHashes(services.db, league, weekInView(league, query.week), query),
  ),

  route('exportSeason', ({ services, league }) => seasonFile(services, league)),
];
