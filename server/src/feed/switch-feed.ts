import { writeLog } from '../audit/write-log';
import { gameName } from '../games/present-game';
import { changeGame } from '../games/store-game';
import type { LeagueChange } from '../leagues/change-league';
import { conflict, found } from '../refusal';
import { dayOf } from '../time';
import { feedOf } from './feed-status';
import { FEED_ZONE } from './score-feed';

export async function switchFeed(change: LeagueChange, on: boolean): Promise<void> {
  const { db, league, now } = change;
  if (on === ((await feedOf(db, league.id)) !== undefined)) return;
  if (on) await db.insertInto('feeds').values({ league_id: league.id, due_at: now }).execute();
  else await db.deleteFrom('feeds').where('league_id', '=', league.id).execute();
  await db.deleteFrom('feed_days').where('league_id', '=', league.id).execute();
  await writeLog(change, 'feed.switch', `Switched the score feed ${on ? 'on' : 'off'}.`);
}

/** The result stands until the feed is next read, which is made to be soon. */
export async function releaseScore(change: LeagueChange, id: number): Promise<string> {
  const { db, league } = change;
  const game = found(league.games.get(id), 'game');
  if (!(await feedOf(db, league.id))) throw conflict('feed_off', 'The score feed is off');
  const message = `${gameName(league, game)} follows the score feed again.`;
  if (game.scoreSource !== 'manager') return message;

  await changeGame(change, game, { ...game, scoreSource: null });
  await db
    .deleteFrom('feed_days')
    .where('league_id', '=', league.id)
    .where('day', '=', dayOf(game.kickoff, FEED_ZONE))
    .execute();
  await writeLog(change, 'feed.release', message);
  return message;
}
