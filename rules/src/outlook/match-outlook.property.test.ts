import fc from 'fast-check';
import { seededRandom, shuffled } from '../random';
import { closerGuess } from '../tiebreaks/guesses';
import { entrant, PENDING, pickOf, sampleMatch, wonBy } from './testing/sample-match';

const VENUES = ['home', 'road'];
const FORMATS = [
  ['cfl', 'regular', 7],
  ['kfl', 'regular', 9],
  ['kfl', 'playoff', 9],
  ['cfl', 'bowl', 6],
];

/** Cards that often agree, and a road card that is often still perfect, with up to 7 games to go. */
function randomMatch(seed) {
  const random = seededRandom(seed);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const [kind, stage, slots] = FORMATS[upTo(3)];
  const games = Array.from({ length: slots + upTo(4) }, (_, at) => at + 1);
  const [agreement, luck] = [random(), random() < 0.6 ? 1 : 0.5];
  const favourite = (game, chance) => 2 * game - Number(random() > chance);
  const side = (chance) =>
    entrant(
      shuffled(games, random)
        .slice(0, slots)
        .map((game) => favourite(game, chance)),
      {
        defensive: kind === 'cfl' ? pickOf(1 + upTo(37)) : null,
        deadSlots: kind === 'kfl' && random() < 0.2 ? [3 + upTo(5)] : [],
        tiebreaker: 40 + upTo(4),
        regularWins: upTo(3),
      },
    );
  const [home, road] = [side(Math.sqrt(agreement)), side(1)];
  const open = shuffled(games, random).slice(0, upTo(7));
  const settled = (game) => (random() < 0.02 ? { state: 'void' } : wonBy(favourite(game, luck)));
  const outcomes = Object.fromEntries(
    games.map((g) => [g, open.includes(g) ? PENDING : settled(g)]),
  );
  outcomes[20] = random() < 0.3 ? { state: 'tied', total: 40 + upTo(4) } : PENDING;
  const supposed = open.slice(0, random() < 0.3 ? upTo(2) : 0).map((game) => favourite(game, 0.5));
  const match = sampleMatch({ kind, stage, home, road, outcomes });
  return { match, open, supposed, cards: { home: home.card, road: road.card } };
}

const product = (choices) =>
  choices.reduce(
    (all, options) => all.flatMap((some) => options.map((o) => [...some, ...o])),
    [[]],
  );
const combinations = (items, size) =>
  product(items.map((item) => [[], [item]])).filter((some) => some.length === size);
const key = (teams) => teams.toSorted((a, b) => a - b).join();
const teamsOf = (results) => results.map(({ team }) => team);

/** Every outcome, scored by the scorer of real matches. */
function bruteForce({ match, open, supposed, cards }) {
  const play = (further) => {
    const context = match.contextWith(further);
    const { home, road } = match.sidesIn(context);
    const guess = closerGuess({ cards, sheet: context.sheet, rules: match.ruleset.overtime });
    const lead = { home: home.score - road.score, road: road.score - home.score };
    const winner = VENUES.find((venue) => lead[venue] > 0) ?? guess.settlement?.winner;
    return { lead, winner, scores: { home: home.score, road: road.score } };
  };
  const decided = (teams) => Object.fromEntries(teams.map((t) => [pickOf(t).game, wonBy(t)]));
  const free = open.filter((game) => !supposed.some((team) => pickOf(team).game === game));
  const ends = product(free.map((game) => [[2 * game - 1], [2 * game]])).map((winners) => ({
    winners,
    ...play(decided([...winners, ...supposed])),
  }));
  const tiedGames = (games) =>
    Object.fromEntries(games.map((g) => [g, { state: 'tied', total: 2 }]));
  return {
    free,
    ends,
    withTies: (games) =>
      play({ ...decided([...ends[0].winners, ...supposed]), ...tiedGames(games) }),
  };
}

function sharesAmong(ends) {
  const share = (sign) =>
    ends.filter(({ lead }) => Math.sign(lead.home) === sign).length / ends.length;
  return { home: share(1), road: share(-1), level: share(0) };
}

/** Every set of winners that secures the goal and has none to spare, shortest first. */
function everyWay({ free, ends }, reaches) {
  const failures = ends.filter((end) => !reaches(end));
  const secures = (teams) =>
    !failures.some(({ winners }) => teams.every((t) => winners.includes(t)));
  return product(free.map((game) => [[], [2 * game - 1], [2 * game]]))
    .filter((teams) => teams.length > 0 && secures(teams))
    .filter((teams) => teams.every((_, at) => !secures(teams.toSpliced(at, 1))))
    .sort((a, b) => a.length - b.length);
}

test('the outlook equals scoring every outcome, one by one', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const sample = randomMatch(seed);
      const outlook = sample.match.outlook(sample.supposed);
      const brute = bruteForce(sample);
      const { ends, free } = brute;

      expect(outlook.shares).toEqual(sharesAmong(ends));
      const clinched = VENUES.find((venue) => ends.every(({ winner }) => winner === venue));
      expect(outlook.clinched).toBe(clinched ?? null);
      if (clinched) expect(brute.withTies(free.filter((g) => g % 2)).winner).toBe(clinched);

      for (const { game, results, rootFor } of outlook.games.filter(({ game }) =>
        free.includes(game),
      )) {
        const after = [2 * game - 1, 2 * game].map((team) =>
          sharesAmong(ends.filter(({ winners }) => winners.includes(team))),
        );
        expect(results.map(({ shares }) => shares)).toEqual(after);
        const [away, home] = after.map((shares) => shares.home - shares.road);
        if (away !== home) expect(rootFor.home).toBe(2 * game - Number(away > home));
      }

      for (const venue of VENUES) {
        const { goal, listed, more, score } = outlook.players[venue];
        const wins = (end) => end.winner === venue;
        const truth = everyWay(brute, goal === 'win' ? wins : ({ lead }) => lead[venue] >= 0);
        const claimed = listed.flatMap(({ all, choose, among }) =>
          combinations(teamsOf(among), choose).map((some) => key([...teamsOf(all), ...some])),
        );
        const unlisted = truth.filter((teams) => !claimed.includes(key(teams)));
        const longest = Math.max(...listed.map(({ all, choose }) => all.length + choose));
        expect(truth.map(key)).toEqual(expect.arrayContaining(claimed));
        expect(unlisted.filter((teams) => teams.length < longest)).toEqual([]);
        expect(more).toBe(unlisted.length > 0);
        if (goal === 'level') expect(ends.some(wins)).toBe(false);
        expect(score).toBe(Math.min(...ends.map(({ scores }) => scores[venue])));
        seen
          .add(goal)
          .add(more && 'more')
          .add(listed[0]?.choose)
          .add(clinched);
      }
      if (outlook.perfectBonus) seen.add('perfect');
    }),
    { seed: 2023, numRuns: Number(process.env.RUNS ?? 250) },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['level', 'more', 'perfect', 'road', 0, 1, 2]));
});
