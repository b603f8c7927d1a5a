import { encodeCard, halfFrom } from '@drawsheet/contracts';
import { deadSlots, forecastHalf, reuseState, reviewCard, rulesetOf } from '@drawsheet/rules';
import { expect, stageSeason } from '../support/fixtures';
import { realFile } from '../support/real-data';
import { test } from './feed-fixture';

const ruleset = rulesetOf('kfl');

/** The schedule as it stood before the season: no scores. */
function unplayedSchedule() {
  const [header, ...rows] = realFile('data/schedules/nflverse_2023.csv')
    .toString()
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const columns = ['gameday', 'gametime', 'away_team', 'home_team'].map((name) =>
    header.indexOf(name),
  );
  return [header, ...rows].map((cells) => columns.map((at) => cells[at]).join()).join('\n');
}

test('a player who follows the planner through the 2023 schedule has no dead pick', async ({
  server,
}) => {
  const league = await stageSeason(server, 'kfl');
  await league.manager.importGames({ body: unplayedSchedule() });
  const ann = await league.enter('Ann');
  const player = league.as(ann);

  const foretold = [];
  const dead = [];
  for (const { week } of league.weeks) {
    await league.begin(week);
    const ahead = await player.planner();
    expect(ahead.teams).toHaveLength(32);
    expect(ahead.weeks.filter(({ state }) => state === 'ahead')).toMatchObject(
      Array(6 - ((week - 1) % 6)).fill({ sheet: 'likely' }),
    );
    const plan = forecastHalf(halfFrom(ahead, ruleset));
    foretold.push(plan.dead);

    await league.manager.publishSheet({ body: { week } });
    const body = encodeCard({ ...plan.cards[0], defensive: null, tiebreaker: 40 });
    dead.push(...(await player.createCard({ body })).dead);
    await league.lock(week);
  }
  expect([foretold, dead]).toEqual([Array(12).fill(0), []]);
});

test('in the 2023 case, every dead pick follows a warning', () => {
  const { weeks } = JSON.parse(realFile('cases/kfl-2023.json').toString());
  const { reuse: rules, cards: formats } = ruleset;
  const sheetOf = ({ games }) =>
    games.map(({ type, away, home }, id) => ({
      id,
      type,
      teams: [away, home],
      kickedOff: false,
      outcome: { state: 'pending' },
    }));
  const cardIn = (week, name) => {
    if (!week.cards[name]) return null;
    const { picks, flex } = week.cards[name];
    const gameOf = (team) => week.games.findIndex(({ away, home }) => [away, home].includes(team));
    return {
      picks: picks.map((team) => ({ game: gameOf(team), team })),
      flexSlot: flex ? flex - 1 : null,
    };
  };

  const tally = { cards: 0, withDeadPicks: 0, warned: 0, afterWarning: 0 };
  for (const name of new Set(weeks.flatMap(({ cards }) => Object.keys(cards)))) {
    const history = weeks.map((week) => {
      const card = cardIn(week, name);
      return { week: week.week, card, forfeited: !card };
    });
    for (const half of [weeks.slice(0, 6), weeks.slice(6)]) {
      let isWarned = false;
      for (const [at, week] of half.entries()) {
        const { card } = history[week.week - 1];
        if (!card) continue;
        const state = reuseState(rules, history, week.week);
        const ahead = half
          .slice(at)
          .map((each) => ({ number: each.week, sheet: sheetOf(each), widestSheet: null }));
        const { asItIs, better } = reviewCard(
          { format: formats.regular, rules, state, weeks: ahead },
          card,
        );
        expect(asItIs.unavoidable).toBe(asItIs.dead);
        isWarned ||= better !== null;
        tally.cards += 1;
        tally.warned += Number(better !== null);
        if (deadSlots(rules, state, card).length === 0) continue;
        tally.withDeadPicks += 1;
        tally.afterWarning += Number(isWarned);
      }
    }
  }
  console.table([tally]);
  expect(tally).toMatchObject({ cards: 188, withDeadPicks: 35, afterWarning: 35 });
});
