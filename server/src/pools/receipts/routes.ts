import type { PoolFile } from '@drawsheet/rules';
import { serialized, streamOf } from '../../platform/http/serialized';
import { csvStream, nameDownload } from '../../platform/spreadsheets/csv';
import { isCrowd } from '../../platform/task';
import { route } from '../state/open-pool';
import { presentReceipts, presentSignedReceipt } from './own-receipts';
import { poolInPieces, wholePoolFile } from './pool-file';
import { picksTable, standingsTable } from './tables-to-export';

const TABLES = [
  ['exportPoolStandings', 'standings', standingsTable],
  ['exportPoolPicks', 'picks', picksTable],
] as const;

export const receiptRoutes = [
  route('poolReceipts', ({ services, league, caller }) =>
    presentReceipts(services.db, league, caller.id),
  ),

  route('signedPoolReceipt', ({ services, league, caller, query }) =>
    presentSignedReceipt(services.db, league, caller.id, query.hash),
  ),

  route('exportPool', async ({ services, league, reply }) =>
    serialized<PoolFile>(
      reply,
      isCrowd(league.entries.size)
        ? streamOf(poolInPieces(services.db, league))
        : await wholePoolFile(services, league),
    ),
  ),

  ...TABLES.map(([call, name, tableOf]) =>
    route(call, ({ league, reply }) => {
      nameDownload(reply, `${league.title} ${name}`);
      return csvStream(tableOf(league));
    }),
  ),
];
