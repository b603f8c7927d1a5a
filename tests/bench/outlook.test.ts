import {
  matchOutlook,
  NO_QUARTER_GAME,
  rulesetOf,
  scoreSide,
  seededRandom,
  shuffled,
} from '@drawsheet/rules';
import { expect, test } from '@playwright/test';

const ruleset = rulesetOf('kfl');
const GAMES = Array.from({ length: 18 }, (_, at) => at + 1);
const MATCHES = 300;

const context = {
  format: ruleset.cards.regular,
  rules: ruleset.matches.playoff,
  quarterGame: NO_QUARTER_GAME,
  sheet: [...GAMES, 19].map((id) => ({
    id,
    type: id === 19 ? 'Tiebreaker' : 'Open',
    teams: [2 * id - 1, 2 * id],
    kickedOff: true,
    outcome: { state: 'pending' },
  })),
};

/** Two cards with no game in common and none decided. The record bonus varies the lead to be made up. */
function worstCase(seed: number) {
  const random = seededRandom(seed);
  const games = shuffled(GAMES, random);
  const [home, road] = [games.slice(0, 9), games.slice(9)].map((own, player) => ({
    player,
    card: {
      picks: own.map((game) => ({ game, team: 2 * game })),
      defensive: null,
      tiebreaker: 40 + player,
      flexSlot: null,
    },
    deadSlots: [],
    regularWins: Math.floor(random() * 13),
  }));
  return {
    home: scoreSide('home', home, road, context),
    road: scoreSide('road', road, home, context),
  };
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

function cpuMsOf(sides: ReturnType<typeof worstCase>) {
  const start = process.cpuUsage();
  const { games } = matchOutlook(sides, context);
  const { user, system } = process.cpuUsage(start);
  expect(games).toHaveLength(18);
  return (user + system) / 1000;
}

test('the outlook of 18 different games takes under 50 ms', () => {
  const matches = Array.from({ length: MATCHES }, (_, seed) => worstCase(seed));
  const cold = cpuMsOf(matches[0]);
  // The middle of three runs, since one may be charged for the whole process's garbage collection.
  const times = matches.map((sides) => median([1, 2, 3].map(() => cpuMsOf(sides))));
  const cpuMs = { cold, median: median(times), slowest: Math.max(...times) };
  console.table([cpuMs]);
  expect(Math.max(cpuMs.cold, cpuMs.slowest)).toBeLessThan(50);
});
