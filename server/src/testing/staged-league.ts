import { cardContextFrom, encodeCard } from '@drawsheet/contracts';
import type { Api, CardBody, GameRecord, TeamRecord, WeekRecord } from '@drawsheet/contracts';
import { addDays, rulesetOf } from '@drawsheet/rules';
import type { GameType, LeagueKind, Ruleset } from '@drawsheet/rules';
import { sampleCard } from '../app/demo/sample-card';
import type { Actor } from './actor';
import { storeGames, storeTeams } from './stored-rows';
import type { World } from './world';

const SHEETS: Record<LeagueKind, GameType[]> = {
  cfl: [...Array(3).fill('Mandatory'), ...Array(8).fill('Wildcard'), 'Tiebreaker'],
  kfl: [...Array(4).fill('Mandatory'), ...Array(11).fill('Open'), 'Tiebreaker'],
};

type Scores = [away: number, home: number];

/** A league, and the steps of its week. All but its teams and sheets go through the API. */
export class StagedLeague {
  readonly manager: Api;
  readonly ruleset: Ruleset;
  readonly players: Actor[] = [];
  weeks: WeekRecord[] = [];
  teams: TeamRecord[] = [];

  constructor(
    readonly world: World,
    readonly kind: LeagueKind,
    readonly id: number,
  ) {
    this.manager = this.as(world.admin);
    this.ruleset = rulesetOf(kind);
  }

  as(actor: Actor): Api {
    return actor.in({ kind: this.kind, league: this.id });
  }

  async enter(player: Actor | string) {
    const actor = typeof player === 'string' ? await this.world.signUp(player) : player;
    await this.manager.recordPayment({
      body: { sport: 1, league: this.id, user: actor.id, payment_complete: true },
    });
    this.players.push(actor);
    return actor;
  }

  pair(home: Actor, road: Actor, week = 1) {
    return this.manager.createMatch({ body: { week, player1: home.id, player2: road.id } });
  }

  async week(week: number) {
    return this.manager.currentWeek({ query: { week } });
  }

  /** Mandatory games first, the Tiebreaker game last. In week 1, game n is "Away n" at "Home n". */
  async addSheet(week = 1) {
    const { id: week_id, date_end } = await this.week(week);
    const sheet = SHEETS[this.kind].map((type, index, { length }) => ({
      type,
      away_team_id: this.teams[2 * ((index + week - 1) % length)].id,
      home_team_id: this.teams[2 * index + 1].id,
    }));
    const when = { week_id, localTime: `${addDays(date_end, -1)}T13:00` };
    const ids = await this.world.inDatabase((db) => storeGames(db, this.id, when, sheet));
    const { items } = await this.manager.listGames({ query: { week } });
    return ids.map((id) => items.find((game) => game.id === id));
  }

  /** The sheet's first games in order, all on one side. The defensive pick is in its last Wildcard game. */
  async cardFor(player: Actor, side: 'home' | 'away' = 'home'): Promise<CardBody> {
    const context = cardContextFrom(await this.as(player).pickForm(), this.ruleset);
    const favourite = ({ teams }: { teams: readonly number[] }) => teams[side === 'home' ? 1 : 0];
    return encodeCard(sampleCard(context, { order: (games) => games, favourite, guess: () => 40 }));
  }

  async saveCard(player: Actor, side: 'home' | 'away' = 'home', changes: CardBody = {}) {
    return this.as(player).createCard({
      body: { ...(await this.cardFor(player, side)), ...changes },
    });
  }

  /** Moves the clock to a day into the week. */
  async begin(week: number) {
    await this.world.travelTo(`${addDays((await this.week(week)).date_start, 1)}T12:00:00Z`);
  }

  /** Moves the clock to the deadline. */
  async lock(week = 1) {
    await this.world.travelTo((await this.week(week)).pick_window);
  }

  score({ id }: { id: number }, [score_away, score_home]: Scores) {
    return this.manager.updateGame({ id, body: { status: 'final', score_away, score_home } });
  }

  /** By default every home team wins 24-17. */
  async finish(week = 1, scoresOf: (game: GameRecord, index: number) => Scores = () => [17, 24]) {
    const games = (await this.manager.gamesOfWeek({ query: { week } })).map((game, index) => {
      const [score_away, score_home] = scoresOf(game, index);
      return { id: game.id, status: 'final' as const, score_away, score_home };
    });
    if (games.length > 0) await this.manager.updateGames({ body: { games } });
  }
}

async function teamsOf({ world, manager, kind }: StagedLeague): Promise<TeamRecord[]> {
  const wanted = SHEETS[kind].flatMap((_, index) =>
    ['Away', 'Home'].map((side) => ({
      name: `${side} ${index + 1}`,
      acronym: `${side[0]}${index + 1}`,
    })),
  );
  const { items: teams } = await manager.listTeams();
  const stored = ({ name }) => teams.find((team) => team.name === name);
  const missing = wanted.filter((team) => !stored(team));
  if (missing.length > 0)
    teams.push(...(await world.inDatabase((db) => storeTeams(db, kind, missing))));
  return wanted.map(stored);
}

/** An empty season of `year`, with its regular weeks laid out from the one that holds September 5. */
export async function stageSeason(world: World, kind: LeagueKind, year = 2023) {
  const dates = { date_start: `${year}-08-01`, date_end: `${year + 1}-02-28` };
  const body = { title: `${kind.toUpperCase()} ${year}`, type: 'Regular', ...dates };
  const league = new StagedLeague(
    world,
    kind,
    (await world.admin.in({ kind }).createSeason({ body })).league,
  );
  league.weeks = await league.manager.layOutWeeks({ body: { first_day: `${year}-09-05` } });
  return league;
}

/** A season with teams and players, but no games or matches. */
export async function stageLeague(
  world: World,
  kind: LeagueKind,
  players: (string | Actor)[] = [],
  year = 2023,
) {
  const league = await stageSeason(world, kind, year);
  league.teams = await teamsOf(league);
  for (const player of players) await league.enter(player);
  return league;
}

/** Week 1 open with its sheet, and Ann at home to Bob. */
export async function stageWeek(world: World, kind: LeagueKind) {
  const league = await stageLeague(world, kind, ['Ann', 'Bob']);
  const [ann, bob] = league.players;
  return { league, ann, bob, games: await league.addSheet(), match: await league.pair(ann, bob) };
}
