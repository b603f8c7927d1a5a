import { addDays, QUARTERS, shuffled } from '@drawsheet/rules';
import type { Game, GameType, Random } from '@drawsheet/rules';
import { addGame, changeGame, UNPLAYED } from '../games/store-game';
import type { LeagueChange } from '../leagues/change-league';
import type { LeagueWeek } from '../leagues/state/league';
import { certain } from '../refusal';
import { readInstant } from '../time';
import type { SampleLeague } from './sample-leagues';

/** From 0 to 1, and the same every week, so that favourites mostly win. */
export function strengthOf(team: number): number {
  return (team * 0.618034) % 1;
}

export async function addSampleSheet(
  change: LeagueChange,
  sample: SampleLeague,
  week: LeagueWeek,
  random: Random,
): Promise<void> {
  const { teams, facts, settings } = change.league;
  const drawn = shuffled([...teams.keys()], random);
  const { gamesAWeek, kickoffs } = sample;
  for (let index = 0; index < gamesAWeek; index++) {
    const isLast = index === gamesAWeek - 1;
    const ordinary = index < facts.ruleset.usualMandatoryGames ? 'Mandatory' : sample.ordinaryType;
    const type: GameType = isLast ? 'Tiebreaker' : ordinary;
    const [days, time] = certain(
      kickoffs.at(isLast ? -1 : index % (kickoffs.length - 1)),
      'a kickoff',
    );
    await addGame(change, {
      ...UNPLAYED,
      type,
      week: week.number,
      kickoff: readInstant(
        `${addDays(week.lastDay, days - 6)}T${time}`,
        settings.time_zone,
        'kickoff',
      ),
      homeTeam: certain(drawn[2 * index], 'a team'),
      awayTeam: certain(drawn[2 * index + 1], 'a team'),
    });
  }
}

/** Touchdowns and field goals, dealt round the quarters from the one given. */
function byQuarter(score: number, first: number): number[] {
  const quarters = [0, 0, 0, 0];
  for (let left = score, turn = first; left > 0; turn++) {
    const points = left % 7 === 0 ? 7 : 3;
    quarters[turn % QUARTERS] = (quarters[turn % QUARTERS] ?? 0) + points;
    left -= points;
  }
  return quarters;
}

function sampleScores(
  game: Game,
  random: Random,
): Pick<Game, 'homeScore' | 'awayScore' | 'lineScore'> {
  const points = (team: number): number =>
    7 * Math.floor(random() * 3.5 + strengthOf(team) * 2.5) + 3 * Math.floor(random() * 4);
  const [home, awayScore] = [points(game.homeTeam), points(game.awayTeam)];
  const homeScore = home === awayScore ? home + 3 : home;
  const lineScore = {
    home: byQuarter(homeScore, game.homeTeam),
    away: byQuarter(awayScore, game.awayTeam),
  };
  return { homeScore, awayScore, lineScore };
}

export async function finishSampleGames(
  change: LeagueChange,
  week: LeagueWeek,
  random: Random,
): Promise<void> {
  for (const game of change.league.games.values()) {
    if (game.week !== week.number) continue;
    await changeGame(change, game, {
      ...game,
      ...sampleScores(game, random),
      status: 'final',
      scoreSource: 'feed',
    });
  }
}
