import fc from 'fast-check';
import { rulesetOf } from '../league/registry';
import { seededRandom, shuffled } from '../random';
import { sampleCard } from '../testing/sample-season';
import { judgeCard } from './judge-card';
import { reuseState } from './team-reuse';

const { reuse, cards, wording } = rulesetOf('kfl');

test('open slots use teams up, and flexes are spent, within a half', () => {
  const history = [
    { week: 6, card: sampleCard(6, 'LLLLLLLLL'), forfeited: false },
    { week: 7, card: sampleCard(7, 'WWWWWWWWW', { flexSlot: 3 }), forfeited: false },
    { week: 8, card: null, forfeited: true },
  ];
  expect(reuseState(reuse, history, 7)).toEqual({
    usedTeams: new Set(),
    flexLeft: 4,
    forfeited: false,
  });
  expect(reuseState(reuse, history, 8)).toEqual({
    usedTeams: new Set([8, 10, 12, 14, 16, 18]),
    flexLeft: 3,
    forfeited: false,
  });
  expect(reuseState(reuse, history, 9)).toMatchObject({ flexLeft: 0, forfeited: true });
});

/** Mandatory games first, then the games with a fresh team, with no thought for later weeks. */
function carelessCard(sheet, usedTeams, random) {
  const games = shuffled(
    sheet.filter((game) => !game.kickedOff),
    random,
  );
  const first = games
    .toSorted((a, b) => (b.type === 'Mandatory') - (a.type === 'Mandatory'))
    .slice(0, 3);
  const pickIn = ({ id, teams }) => ({
    game: id,
    team: teams.find((team) => !usedTeams.has(team)) ?? teams[0],
  });
  const open = games
    .filter((game) => !first.includes(game))
    .map(pickIn)
    .sort((a, b) => usedTeams.has(a.team) - usedTeams.has(b.team));
  return {
    picks: [...first.map(pickIn), ...open.slice(0, 6)],
    defensive: null,
    tiebreaker: 40,
    flexSlot: null,
  };
}

test('every player always has a legal card, on any sheet with nine pickable games', () => {
  const sheets = fc.record({
    size: fc.integer({ min: 9, max: 15 }),
    mandatory: fc.nat(5),
    started: fc.nat(4),
    forfeit: fc.boolean(),
  });
  let deadPicks = 0;
  fc.assert(
    fc.property(fc.array(sheets, { minLength: 12, maxLength: 12 }), fc.nat(), (weeks, seed) => {
      const random = seededRandom(seed);
      const history = [];
      weeks.forEach(({ size, mandatory, started, forfeit }, index) => {
        const week = index + 1;
        const teams = shuffled([...Array(32).keys()], random);
        const early = shuffled([...Array(size).keys()], random).slice(
          0,
          Math.min(started, size - 9),
        );
        const sheet = Array.from({ length: size }, (_, id) => ({
          id,
          type: id < mandatory ? 'Mandatory' : 'Open',
          teams: teams.slice(2 * id, 2 * id + 2),
          kickedOff: early.includes(id),
          outcome: { state: 'pending' },
        }));
        const state = reuseState(reuse, history, week);
        const card = carelessCard(sheet, state.usedTeams, random);
        const context = {
          format: cards.regular,
          wording,
          sheet,
          saved: null,
          reuse: { rules: reuse, state },
        };
        expect(judgeCard(card, context)).toEqual([]);
        deadPicks += card.picks.slice(3).filter(({ team }) => state.usedTeams.has(team)).length;
        const forfeited = forfeit && week % 6 === 2;
        history.push({ week, card: forfeited ? null : card, forfeited });
      });
    }),
    { seed: 2023 },
  );
  expect(deadPicks).toBeGreaterThan(100);
});
