import { indexById, mapInSteps, rulesetOf, weekState } from '@drawsheet/rules';
import type { Card, Match, TeamPick, WeekMemo } from '@drawsheet/rules';
import { byName } from '../../../league/state/by-name';
import type { League, LeagueWeek } from '../../../league/state/league';
import type { Db } from '../../../platform/db/database';
import { inSlices } from '../../../platform/in-slices';
import { certain } from '../../../platform/refusal';
import { contentOf } from './card-table';
import type { HeadToHead, LeaguePlayer } from './head-to-head';
import { loadOvertime } from './load-overtime';
import { loadPostseason } from './load-postseason';

/** SQLite holds up the server for as long as one query takes. */
const MATCHES_A_QUERY = 2000;

/** All of a league's, or one player's, by week. */
export async function loadMatches(db: Db, league: number, player?: number): Promise<Match[]> {
  const query = db
    .selectFrom('matches')
    .innerJoin('weeks', 'weeks.id', 'matches.week_id')
    .select([
      'matches.id',
      'weeks.number as week',
      'matches.stage',
      'home_id as home',
      'road_id as road',
    ])
    .where('matches.league_id', '=', league)
    .$if(player !== undefined, (all) =>
      all.where((row) => row.or({ home_id: player, road_id: player })),
    )
    .orderBy('matches.id')
    .limit(MATCHES_A_QUERY);
  const matches: Match[] = [];
  for (;;) {
    const rows = await query.where('matches.id', '>', matches.at(-1)?.id ?? 0).execute();
    matches.push(...rows);
    if (rows.length < MATCHES_A_QUERY) return matches.sort((a, b) => a.week - b.week);
  }
}

async function loadCards(db: Db, week: LeagueWeek): Promise<Map<number, Card>> {
  const rows = await db
    .selectFrom('cards')
    .select(['user_id', 'content'])
    .where('week_id', '=', week.id)
    .orderBy('user_id')
    .execute();
  // A week has a few dozen different picks, so thousands of cards can share them.
  const picks = new Map<string, TeamPick>();
  const shared = (pick: TeamPick): TeamPick => {
    const key = `${pick.game} ${pick.team}`;
    if (!picks.has(key)) picks.set(key, pick);
    return picks.get(key) ?? pick;
  };
  const cards = mapInSteps(rows, (row): [number, Card] => {
    const card = contentOf(row);
    return [row.user_id, { ...card, picks: card.picks.map(shared) }];
  });
  return new Map(await inSlices(cards));
}

/** In order of name. */
async function loadPlayers(db: Db, league: League): Promise<Map<number, LeaguePlayer>> {
  const rows = await db
    .selectFrom('entries')
    .select(['user_id as id', 'conference_id as conference', 'division_id as division'])
    .where('league_id', '=', league.id)
    .execute();
  const places = indexById(rows);
  // An entry that a change has added since it read the league is left out, as it is there.
  const players = mapInSteps(league.players.values(), (member) => ({
    ...member,
    ...certain(places.get(member.id), 'an entry'),
  }));
  return indexById(await inSlices(players));
}

/** Takes from an earlier state whatever cannot have changed since: a score leaves the cards as they are. */
export async function loadPlay(db: Db, league: League, earlier?: HeadToHead): Promise<HeadToHead> {
  const { id, kind, settings, weeks, now, stoppedAt } = league;
  const same = earlier?.fullVersion === league.fullVersion ? earlier : undefined;
  const cards = new Map<number, ReadonlyMap<number, Card>>();
  for (const week of weeks.filter((each) => weekState(each, now) === 'locked')) {
    cards.set(week.number, same?.facts.cards.get(week.number) ?? (await loadCards(db, week)));
  }
  const players = same?.players ?? (await loadPlayers(db, league));
  const matches = same?.facts.matches ?? (await loadMatches(db, id));
  const conferences = db.selectFrom('conferences').selectAll().where('league_id', '=', id);
  const divisions = db.selectFrom('divisions').selectAll().where('league_id', '=', id);
  return {
    ...league,
    facts: {
      ...(same?.facts ?? (await loadPostseason(db, id))),
      ruleset: rulesetOf(kind, settings),
      weeks,
      games: [...league.games.values()],
      players: same?.facts.players ?? [...players.values()].sort((a, b) => a.id - b.id),
      matches,
      cards,
      stoppedAt,
      ...(await loadOvertime(db, id, now)),
    },
    players,
    matches: same?.matches ?? indexById(matches),
    conferences: same?.conferences ?? byName(await conferences.execute(), ({ name }) => name),
    divisions: same?.divisions ?? byName(await divisions.execute(), ({ name }) => name),
    weekMemo: same?.weekMemo ?? (new Map() as WeekMemo),
    memory: new Map(),
  };
}

export const advancePlay = (play: HeadToHead, league: League): HeadToHead => ({
  ...play,
  ...league,
  facts: { ...play.facts, games: [...league.games.values()] },
  players: play.players,
  memory: new Map(),
});
