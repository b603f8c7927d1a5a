import fc from 'fast-check';
import { judgeCard } from '../card/judge-card';
import { deadSlots } from '../card/team-reuse';
import { seededRandom, shuffled } from '../random';
import { anyTeamSheet, NO_PICKS } from './half';
import { planHalf } from './plan-half';
import { forecastHalf, reviewCard } from './review-card';

// A small KFL: one Mandatory slot and two open ones.
const format = {
  slotPoints: [3, 2, 1],
  mandatory: { count: 1, withinSlots: 1 },
  defence: null,
  quarterPoints: null,
};
const rules = { firstOpenSlot: 1, weeksPerHalf: 4, flexPerHalf: 2 };

const game = (id, teams, type = 'Open') => ({
  id,
  type,
  teams,
  kickedOff: false,
  outcome: { state: 'pending' },
});
const halfOf = (sheets, used, flexLeft) => ({
  format,
  rules,
  state: { usedTeams: new Set(used), flexLeft, forfeited: false },
  weeks: sheets.map((sheet, at) => ({ number: at + 1, sheet, widestSheet: null })),
});

function randomHalf(seed) {
  const random = seededRandom(seed);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const teams = Array.from({ length: 7 + upTo(1) }, (_, at) => at + 1);
  const sheets = Array.from({ length: 2 + upTo(2) }, () => {
    const [drawn, mandatory] = [shuffled(teams, random), upTo(2)];
    return Array.from({ length: teams.length === 8 ? 3 + upTo(1) : 3 }, (_, id) =>
      game(id, drawn.slice(2 * id, 2 * id + 2), id < mandatory ? 'Mandatory' : 'Open'),
    );
  });
  return halfOf(sheets, teams.slice(0, upTo(4)), upTo(3));
}

const isLegal = (card, sheet, state, saved = null) =>
  judgeCard(
    { ...card, defensive: null, tiebreaker: 40 },
    { format, wording: {}, sheet, saved, reuse: { rules, state } },
  ).length === 0;

const after = (state, { picks, flexSlot }) => ({
  ...state,
  usedTeams: new Set([...state.usedTeams, ...picks.slice(1).map(({ team }) => team)]),
  flexLeft: state.flexLeft - Number(flexSlot !== null),
});

/** Every card that the rules accept, but for its first team and the order of its open slots. */
function legalCards(sheet, state) {
  const picks = sheet.flatMap(({ id, teams }) => teams.map((team) => ({ game: id, team })));
  const pairs = picks.flatMap((a) => picks.filter((b) => a.game < b.game).map((b) => [a, b]));
  return sheet
    .flatMap(({ id, teams }) =>
      pairs
        .filter((pair) => pair.every((pick) => pick.game !== id))
        .map((pair) => [{ game: id, team: teams[0] }, ...pair]),
    )
    .flatMap((three) =>
      [null, 1, 2]
        .filter((slot) => slot === null || state.usedTeams.has(three[slot].team))
        .map((flexSlot) => ({ picks: three, flexSlot })),
    )
    .filter((card) => isLegal(card, sheet, state));
}

/** The fewest dead picks from a week on, found by playing every legal card. */
function exhaustive({ weeks }) {
  const known = new Map();
  const withCard = (week, state, card) =>
    deadSlots(rules, state, card).length + fewest(week + 1, after(state, card));
  function fewest(week, state) {
    if (week === weeks.length) return 0;
    const key = [week, state.flexLeft, ...[...state.usedTeams].sort()].join();
    if (!known.has(key)) {
      let least = Infinity;
      for (const card of legalCards(weeks[week].sheet, state)) {
        least = Math.min(least, withCard(week, state, card));
        if (least === 0) break;
      }
      known.set(key, least);
    }
    return known.get(key);
  }
  return { fewest, withCard };
}

function expectPlayable(half, { cards, dead }) {
  let [state, counted] = [half.state, 0];
  for (const [at, card] of cards.entries()) {
    expect(isLegal(card, half.weeks[at].sheet, state)).toBe(true);
    counted += deadSlots(rules, state, card).length;
    state = after(state, card);
  }
  expect([cards.length, counted]).toEqual([half.weeks.length, dead]);
}

test('plans and warnings equal an exhaustive search, and every planned card is legal', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const half = randomHalf(seed);
      const search = exhaustive(half);
      const fewest = search.fewest(0, half.state);
      const plan = planHalf(half);
      expect([plan.dead, plan.unavoidable]).toEqual([fewest, fewest]);
      expectPlayable(half, plan);

      const [card] = shuffled(legalCards(half.weeks[0].sheet, half.state), seededRandom(seed));
      const { asItIs, better } = reviewCard(half, card);
      expect(asItIs.dead).toBe(search.withCard(0, half.state, card));
      expect(asItIs.cards[0]).toMatchObject(card);
      expectPlayable(half, asItIs);
      expect(better?.dead).toBe(asItIs.dead > fewest ? fewest : undefined);
      if (better) expectPlayable(half, better);
      seen.add(fewest).add(better && 'warned');
    }),
    { seed: 2023, numRuns: Number(process.env.RUNS ?? 150) },
  );
  expect([...seen]).toEqual(expect.arrayContaining([0, 1, 2, 'warned']));
});

const sheetOf = (...pairs) => [
  game(0, [98, 99], 'Mandatory'),
  ...pairs.map((teams, at) => game(at + 1, teams)),
];
const cardOf = (...teams) => ({
  picks: [99, ...teams].map((team, game) => ({ game, team })),
  flexSlot: null,
});

describe('a card that takes a team which is needed later', () => {
  // Next week's first game has no fresh team but 3.
  const sheets = [sheetOf([1, 2], [3, 4]), sheetOf([3, 9], [5, 6])];
  const half = halfOf(sheets, [9], 0);

  test('is offered the smallest change', () => {
    const { asItIs, better } = reviewCard(half, cardOf(2, 3));
    expect(asItIs).toMatchObject({ dead: 1, certain: true, cards: [{}, { deadSlots: [2] }] });
    expect(better).toMatchObject({ dead: 0, cards: [cardOf(2, 4), {}] });
    expect(reviewCard(half, cardOf(2, 4)).better).toBeNull();
  });

  test('is not certain to cost anything while that sheet is only a forecast', () => {
    const widestSheet = anyTeamSheet([3, 5, 6, 7, 9]);
    const weeks = [half.weeks[0], { ...half.weeks[1], widestSheet }];
    expect(reviewCard({ ...half, weeks }, cardOf(2, 3)).asItIs).toMatchObject({
      dead: 1,
      certain: false,
    });
  });

  test('cannot be mended once that pick has kicked off', () => {
    const started = sheets[0].with(2, { ...sheets[0][2], kickedOff: true });
    const review = reviewCard(halfOf([started, sheets[1]], [9], 0), cardOf(2, 3));
    expect(review).toMatchObject({ asItIs: { dead: 1 }, better: null });
  });
});

test('a search that gives up still has a legal plan, and claims only what it has proved', () => {
  // The flexes would do, were one not refused on the fresh teams 3 and 4, which weeks 3 and 4 need.
  const sheets = [
    sheetOf([3, 1], [2, 9]),
    sheetOf([3, 4], [5, 9]),
    sheetOf([3, 9], [8, 7]),
    sheetOf([4, 9], [8, 7]),
  ];
  const half = halfOf(sheets, [7, 8, 9], 3);
  expect(exhaustive(half).fewest(0, half.state)).toBe(1);
  expect(forecastHalf(half)).toMatchObject({ dead: 1, unavoidable: 1 });
  const hasty = planHalf(half, NO_PICKS, 1);
  expect(hasty).toMatchObject({ dead: 1, unavoidable: 0 });
  expectPlayable(half, hasty);
});

test('a sheet with too few games leaves slots empty', () => {
  const [{ picks }] = planHalf(halfOf([[]], [], 0)).cards;
  expect(picks).toEqual([null, null, null]);
});

test('searches on when the first allotment puts a flex where the rules refuse it', () => {
  const weeks = ['12 43', '35 42', '51 43', '53 24'];
  const sheets = weeks.map((games) =>
    sheetOf(...games.split(' ').map((two) => [...two].map(Number))),
  );
  const half = halfOf(sheets, [1], 4);
  expect(planHalf(half, NO_PICKS, 1).dead).toBe(1);
  const plan = planHalf(half);
  expect(plan.dead).toBe(0);
  expectPlayable(half, plan);
});
