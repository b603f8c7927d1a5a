import { numbered } from '@drawsheet/contracts';
import { expect, StagedLeague, test } from '../support/fixtures';
import type { Actor, World } from '../support/fixtures';
import { realFile } from '../support/real-data';

class Replay {
  private readonly players = new Map<string, Actor>();
  private readonly teams = new Map<string, number>();

  constructor(private readonly league: StagedLeague) {}

  player(name: string) {
    return this.players.get(name) as Actor;
  }

  async team(name: string) {
    if (!this.teams.has(name))
      this.teams.set(name, (await this.league.manager.createTeam({ body: { name } })).id);
    return this.teams.get(name) as number;
  }

  async enter(divisions: Record<string, string[]>) {
    const { manager } = this.league;
    const conference = await manager.createConference({ body: { name: 'Case' } });
    for (const [name, members] of Object.entries(divisions)) {
      const division = await manager.createDivision({ body: { name, conference: conference.id } });
      for (const member of members) this.players.set(member, await this.league.enter(member));
      await manager.assignPlayers({
        body: { division: division.id, users: members.map((each) => this.player(each).id) },
      });
    }
  }

  async saveCards(cards) {
    for (const [name, { picks, defensive, tiebreaker, flex, dead = [] }] of Object.entries(cards)) {
      const user = this.player(name);
      const teams = numbered(
        'pickN',
        picks.map((team) => this.teams.get(team)),
      );
      const body = {
        user: user.id,
        ...teams,
        defensive_pick: this.teams.get(defensive),
        tiebreaker,
        flex,
      };
      expect((await this.league.as(user).createCard({ body })).dead, name).toEqual(dead);
    }
  }

  async play({ week, date_start, date_end, pick_window, games, cards, matches }) {
    const { league } = this;
    await league.manager.createWeek({ body: { week, date_start, date_end, pick_window } });
    await league.begin(week);
    const sheet = [];
    for (const { type, kickoff, home, away } of games) {
      const body = {
        type,
        date_time: kickoff,
        home_team: await this.team(home),
        away_team: await this.team(away),
      };
      sheet.push(await league.manager.createGame({ body }));
    }
    for (const { home, road } of matches)
      await league.pair(this.player(home), this.player(road), week);
    await this.saveCards(cards);
    await league.lock(week);
    for (const [index, game] of games.entries())
      await league.score(sheet[index], [game.away_score, game.home_score]);
  }

  expectedMatch(week: number, match) {
    const { home_score, road_score, winner, by } = match.expect;
    return {
      week,
      player1: { username: match.home },
      player2: { username: match.road },
      player1_weekly_score: home_score,
      player2_weekly_score: road_score,
      status: 'final',
      winner: winner && this.player(match[winner]).id,
      decided_by: by,
    };
  }
}

async function emptySeason(world: World, kind: 'cfl' | 'kfl') {
  await world.travelTo('2023-08-20T12:00:00Z');
  const body = { title: '2023', type: 'Regular', date_start: '2023-08-01', date_end: '2024-02-28' };
  return new StagedLeague(
    world,
    kind,
    (await world.admin.in({ kind }).createSeason({ body })).league,
  );
}

for (const kind of ['cfl', 'kfl'] as const) {
  test(`the 2023 ${kind} case replays, every match and total as expected`, async ({ server }) => {
    const { divisions, weeks, totals } = JSON.parse(realFile(`cases/${kind}-2023.json`).toString());
    const league = await emptySeason(server, kind);
    const replay = new Replay(league);
    await replay.enter(divisions);
    for (const week of weeks) await replay.play(week);

    const expected = weeks.flatMap(({ week, matches }) =>
      matches.map((match) => replay.expectedMatch(week, match)),
    );
    expect(expected).toHaveLength(96);
    expect((await league.manager.listMatches()).items).toMatchObject(expected);
    const rows = (await league.manager.totalScores()).items;
    expect(Object.fromEntries(rows.map((row) => [row.username, row]))).toMatchObject(totals);
  });
}
