import { sampleExport, sha256 } from '../testing/sample-export';
import { players, SampleSeason } from '../testing/sample-season';
import { cardText, verifySeason, weekText } from '.';

/** Week 1: 1 beats 2, and 3 and 4 go to a recorded draw. Week 2 has yet to lock. */
function regularSeason() {
  const season = new SampleSeason('kfl', players(6)).beats(1, 1, 2).match(1, 3, 4);
  season.card(1, 3, 'WWWWWWWWW', { defensive: { game: 112, team: 24 } }).card(1, 4, 'WWWWWWWWW');
  season.facts.drawnMatches.set(2, 0);
  season.match(2, 1, 3).now = 200;
  return sampleExport(season, 'kfl');
}

/** A CFL final that went to coin flips, with every other kind of fact on record. */
function finishedSeason() {
  const season = new SampleSeason('cfl').endRegularSeason();
  const {
    add: [{ week, home, road }],
  } = season.pair();
  const quarters = [0, 0, 0, 0, 0, 0, 0, 0];
  season.card(week, home, 'WWWWWW', { quarters }).card(week, road, 'WWWWWW', { quarters });
  season.now = season.week(week).endsAt;
  const { facts } = season;
  const game = 100 * week + 12;
  facts.coinCalls.set(1, { deadline: 0, calls: new Map([[road, ['tails', 'tails']]]) });
  facts.coinCalls.set(99, { deadline: 0, calls: new Map([[5, ['tails', 'tails']]]) });
  facts.quarterReplacements.set(week, { game, deadline: 0, guesses: new Map([[home, quarters]]) });
  facts.overtimeRounds.push({
    id: 1,
    game,
    team: 24,
    deadline: 0,
    matches: [],
    guesses: new Map(),
  });
  return sampleExport(season, 'cfl', { over: true });
}

function after(alter, file = regularSeason(), kept?) {
  alter(file);
  const { altered, notes } = verifySeason(file, sha256, kept);
  return { altered: altered.map(({ about, message }) => `${about}: ${message}`), notes };
}
const containing = (...texts) => texts.map((text) => expect.stringContaining(text));

test('honest seasons verify, and reveal only the seeds and calls that have been used', () => {
  const running = regularSeason();
  expect(verifySeason(running, sha256)).toEqual({
    checked: { weeks: 1, cards: 4, results: 2, draws: 1 },
    altered: [],
    notes: containing('a digest that you kept', 'once the season is over'),
  });
  expect(running.matches.map(({ seed }) => seed)).toEqual([null, 'seed of 1:3:4', null]);

  const finished = finishedSeason();
  expect(finished.matches[0].outcome.decidedBy).toBe('coin-flips');
  expect(finished.coinCalls.map(({ calls }) => calls.length)).toEqual([1, 0]);
  expect(verifySeason(finished, sha256).altered).toEqual([]);
});

test.each([
  ['a guess', (f) => f.cards[1].card.tiebreaker++, 'card: Week 1: the card of P2 does not match'],
  ['a time', (f) => f.cards[0].savedAt--, 'card of P1 does not match'],
  ['a pick', (f) => f.cards[1].card.picks[0].team++, 'card of P2 does not match'],
  ['an added card', (f) => f.cards.push({ ...f.cards[0], player: 7 }), 'player 7 is not among'],
  ['a lost card', (f) => f.cards.splice(1, 1), 'P2 was published at the lock, and is now missing'],
  [
    'a digest',
    (f) => (f.seals[0].digest = 'x'),
    'digest: Week 1: the published hashes do not give',
  ],
  ['a second digest', (f) => f.seals.push({ ...f.seals[0] }), 'Week 1 has more than one digest'],
  [
    'a pairing',
    (f) => (f.matches[0].road = 5),
    'pairing: Week 1, P5 at P1: this match was not among',
  ],
  ['a lost match', (f) => f.matches.shift(), 'P2 at P1: this match was published at the lock'],
  ['a secret seed', (f) => (f.matches[0].seedHash = 'x'), 'draw: Week 1, P2 at P1: the seed of'],
  ['a revealed seed', (f) => (f.matches[1].seed = 'x'), 'draw: Week 1, P4 at P3: the seed of'],
  ['a withheld seed', (f) => (f.matches[1].seed = null), 'its seed is withheld'],
  [
    "the standings' seed",
    (f) => (f.standingsSeed.seed = 'x'),
    'draw: The seed of draws in the standings',
  ],
  [
    'a score',
    (f) => f.matches[0].outcome.roadScore++,
    'gives final 1-72 won by P1 (points), but the rules give final 0-72',
  ],
  [
    'an unplayed match',
    (f) => (f.matches[2].outcome.winner = 1),
    'gives upcoming won by P1, but the rules give upcoming.',
  ],
  ['a game', (f) => (f.games[0].awayScore = 50), 'result: Week 1, P2 at P1'],
  [
    'a tiebreak',
    (f) => f.matches[0].outcome.tiebreaks.push({ label: 'Luck' }),
    'gives "Luck", but the rules give nothing',
  ],
  ['a week', (f) => (f.matches[2].week = 9), 'the season has no such week'],
  [
    'a record',
    (f) => f.standings.find(({ player }) => player === 1).wins++,
    'standings: Standings, P1: the league gives place 1 at 2-0',
  ],
  ['a lost line', (f) => f.standings.pop(), 'the league gives none'],
  ['the champion', (f) => (f.champion = 2), 'champion is P2, but the results give nobody'],
])('%s is named', (_, alter, finding) => {
  expect(after(alter).altered[0]).toContain(finding);
});

test('an altered coin flip is named', () => {
  const { altered } = after(({ matches: [{ outcome }] }) => {
    outcome.tiebreaks.find(({ label }) => label.startsWith('Flip 1')).label = 'Flip 1: edge';
  }, finishedSeason());
  expect(altered).toEqual([
    expect.stringMatching(
      /^draw: .* gives "Flip 1: edge, Called heads, .* seed gives "Flip 1: (heads|tails)/,
    ),
  ]);
});

test('a playoff that later corrections have overtaken is a note', () => {
  const { notes } = after(({ seeds, matches: [final] }) => {
    for (const each of seeds) each.player = each.player === final.home ? final.road : final.home;
  }, finishedSeason());
  expect(notes).toContain(
    'The results now give other playoff seeds. The playoff has begun, so the seeds stay.',
  );
});

test('a card cannot be hidden inside another hash, which would leave the digest as it was', () => {
  const { altered } = after(({ seals: [seal] }) => {
    const { player, hash } = seal.cards.shift();
    seal.matches.at(-1).seedHash += ` card=${player}:${hash}`;
    expect(sha256(weekText(1, seal))).toBe(seal.digest);
  });
  expect(altered).toContain("digest: Week 1: the published hashes do not give the week's digest.");
});

test('a late save and a digest that is not yet mailed are notes', () => {
  const result = after((file) => {
    file.weeks[0].deadline = 99;
    file.seals[0].sealedAt = null;
  });
  expect(result.altered).toEqual([]);
  expect(result.notes).toEqual(
    expect.arrayContaining(containing('P1 was saved at', 'yet to be mailed')),
  );
});

describe('a merge of teams', () => {
  const mergeTwo = (file) => {
    file.merges.push({ from: 2, into: 200, name: 'Old' }, { from: 300, into: 2, name: 'Idle' });
    file.games.forEach((game) => game.homeTeam === 2 && (game.homeTeam = 200));
    for (const each of file.cards.filter(({ card }) => card.picks[0].team === 2)) {
      each.asSaved = JSON.parse(JSON.stringify(each.card));
      each.card.picks[0].team = 200;
    }
  };

  test('is noted where it moved a pick', () => {
    expect(after(mergeTwo)).toEqual({
      altered: [],
      notes: containing(
        'a digest that you kept',
        'Old was merged into team 200',
        'once the season is over',
      ),
    });
  });

  test('explains no other change', () => {
    const { altered } = after((file) => {
      mergeTwo(file);
      file.cards[0].card.tiebreaker++;
    });
    expect(altered).toEqual(containing('P1 differs from the one saved'));
  });

  test('of a team that still plays is named', () => {
    const { altered } = after((file) => file.merges.push({ from: 25, into: 2, name: 'Busy' }));
    expect(altered).toEqual(containing('Busy is said to have been merged into Two'));
  });
});

describe('what a player kept', () => {
  const honest = regularSeason();
  const receipt = { ...honest.seals[0].cards[1], week: 1, savedAt: 100 };
  const check = (kept, alter = () => {}) => after(alter, regularSeason(), kept);

  test('is found in an honest season', () => {
    const receipts = [receipt, { ...receipt, week: 2 }];
    const hashes = [honest.seals[0].digest, receipt.hash, honest.matches[0].seedHash];
    expect(check({ receipts, hashes })).toEqual({
      altered: [],
      notes: containing('digest of week 1', 'week 1 receipt of P2', 'seed of Week 1', 'is over'),
    });
  });

  test('alone shows a week that was rewritten with all its hashes', () => {
    const rewrite = ({ cards: [, card], seals: [seal] }) => {
      card.card.tiebreaker++;
      seal.cards[1].hash = sha256(cardText(1, card));
      seal.digest = sha256(weekText(1, seal));
    };
    expect(check({}, rewrite).altered).toEqual([]);
    expect(
      check({ receipts: [receipt], hashes: [honest.seals[0].digest] }, rewrite).altered,
    ).toEqual(
      containing('is not the hash that was published for you', 'is nowhere in this season'),
    );
  });

  test('shows a week that has gone, and tells of a later save', () => {
    const receipts = [
      { ...receipt, week: 9 },
      { ...receipt, savedAt: 50, hash: 'earlier' },
    ];
    expect(check({ receipts })).toEqual({
      altered: containing('kept: Week 9'),
      notes: containing(
        'was replaced by a save at 1970-01-01 00:00:00 UTC',
        'a digest that you kept',
        'is over',
      ),
    });
  });
});
